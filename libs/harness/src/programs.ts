import { words } from './shape';

// What common programs do with their arguments. Anything not listed here is taken for a program of unknown habits.

const SHELLS = new Set(words('sh bash zsh dash ksh'));
const OTHER_SHELLS = new Set(words('fish pwsh powershell cmd'));
const INTERPRETERS = /^(?:node|nodejs|bun|deno|tsx|ts-node|python[\d.]*|ruby|perl|php|source|\.)$/;

/** Programs that start the rest of their arguments as a command. */
const LAUNCHERS = new Set(words('env exec nohup sudo timeout nice'));
/** The same, but they also run a script file themselves. */
const RUNNERS = new Set(['npx', 'bunx', 'uv run', 'poetry run', 'pnpm exec']);

/** Options that take no value and change neither the folder nor which argument is the script. */
const PLAIN_OPTION =
  /^(?:-[ABEIOSeluxqy]+|--|--(?:yes|quiet|script|frozen|bun|login|norc|noprofile)|--(?:no|allow|experimental|enable)-[\w-]+(?:=.*)?|--env-file=.*|-NoProfile|-NoLogo|-NonInteractive|-File)$/;

const PLAIN_NAME = /^[a-z]*$/;

/** `/usr/bin/Python3.exe` is `python3`. */
export function programName(word: string): string {
  if (PLAIN_NAME.test(word)) return word;
  const name = word.slice(Math.max(word.lastIndexOf('/'), word.lastIndexOf('\\')) + 1).toLowerCase();
  return name.endsWith('.exe') ? name.slice(0, -4) : name;
}

export const isPosixShell = (name: string): boolean => SHELLS.has(name);
export const isShell = (name: string): boolean => SHELLS.has(name) || OTHER_SHELLS.has(name);
export const isInterpreter = (name: string): boolean => isShell(name) || INTERPRETERS.test(name);

/** What a command starts. Positions count its words. */
export type Start =
  | { readonly type: 'program'; readonly at: number }
  | { readonly type: 'script'; readonly at: number; readonly interpreter: string }
  /** The word is itself a shell script, as after `bash -c`. */
  | { readonly type: 'inline'; readonly at: number }
  /** An interpreter that is given no script, and so runs its standard input. */
  | { readonly type: 'input' };

/** Looks past `env`, `npx` and the like. Undefined where an option makes it uncertain. */
export function startOf(argv: readonly string[]): Start | undefined {
  let runner: string | undefined;
  for (let at = 0; at < argv.length;) {
    const name = programName(argv[at] ?? '');
    const pair = `${name} ${argv[at + 1]}`;
    if (isInterpreter(name)) return scriptOf(argv, at, name);
    if (RUNNERS.has(name) || RUNNERS.has(pair)) runner = RUNNERS.has(name) ? name : pair;
    else if (!LAUNCHERS.has(name))
      return runner ? { type: 'script', at, interpreter: runner } : { type: 'program', at };
    at += RUNNERS.has(pair) ? 2 : 1;
    while (isLauncherArgument(argv[at] ?? '')) at++;
    if (argv[at]?.startsWith('-')) return undefined;
  }
  return undefined;
}

function isLauncherArgument(word: string): boolean {
  return PLAIN_OPTION.test(word) || /^(?:\w+=|[\d.]+[smh]?$)/.test(word);
}

function scriptOf(argv: readonly string[], from: number, interpreter: string): Start | undefined {
  const hasVerb = (interpreter === 'bun' || interpreter === 'deno') && argv[from + 1] === 'run';
  const shell = isPosixShell(interpreter);
  for (let at = from + (hasVerb ? 2 : 1); at < argv.length; at++) {
    const word = argv[at] ?? '';
    if (word === '-' || word === '/dev/stdin' || (shell && /^-[eux]*s[eux]*$/.test(word))) break;
    if (shell && /^-[eilux]*c$/.test(word)) return { type: 'inline', at: at + 1 };
    if (!word.startsWith('-')) return { type: 'script', at, interpreter };
    if (word === '-ExecutionPolicy') at++;
    // Outside the shells, -e and -E introduce code.
    else if (!PLAIN_OPTION.test(word) || (!shell && /^-[lw]?[eE]$/.test(word))) {
      return undefined;
    }
  }
  return { type: 'input' };
}

/** A path may hold spaces, so only a bare program name with more after it counts. */
export function holdsArguments(command: string): boolean {
  return /^[\w.-]+ +\S/.test(command);
}

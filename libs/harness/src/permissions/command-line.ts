import { parseShell, textOf, type ShellCommand } from '@agentlint/syntax';

/** One simple command of a line. */
export interface Step {
  /** As written, up to its last word. */
  readonly text: string;
  /** With its redirections too. */
  readonly whole: string;
  /** The names of the variables that are set before it. */
  readonly variables: readonly string[];
  /** Without quotes. */
  readonly argv: readonly string[];
  /** Each word as written. */
  readonly words: readonly string[];
  readonly redirections: readonly { readonly operator: string; readonly target: string }[];
  /** It has no variable and no substitution. */
  readonly isLiteral: boolean;
  /** The shell expands a `*`, `?`, `[`, `{` or `~` in it. */
  readonly hasPattern: boolean;
  /** It stands in `$(…)` or the like. */
  readonly isSubstituted: boolean;
}

export interface CommandLine {
  /** Those in substitutions and compounds too. */
  readonly steps: readonly Step[];
  /** Nothing but literal commands, with `&&`, `||`, `;`, `|` or line ends between them, and comments. */
  readonly isPlain: boolean;
  readonly hasSubstitution: boolean;
  /** What stands between the commands besides those operators, such as `if then fi` or `( )`. */
  readonly syntax: string;
}

/** To the shell it is a keyword, and to the tools a program. */
const TIMED = /\btime(?: -p)?[ \t]+$/;

export function commandLineOf(line: string): CommandLine {
  const commands = parseShell(line);
  const before = [...commands, undefined].map((next, at) => line.slice(commands[at - 1]?.end ?? 0, next?.start));
  const steps = commands.map((command, at) => stepOf(line, command, TIMED.exec(before[at] ?? '')?.[0] ?? ''));
  const syntax = before
    .map((gap) => gap.replace(TIMED, '').replace(/#.*|[\s|;]|&&/g, ' '))
    .join(' ')
    .replace(/ +/g, ' ')
    .trim();
  return {
    steps,
    syntax,
    isPlain: syntax === '' && steps.every(({ isLiteral }) => isLiteral),
    hasSubstitution: commands.some(({ parent }) => parent),
  };
}

function stepOf(line: string, command: ShellCommand, timer: string): Step {
  const { assignments, words, redirections, start, end } = command;
  const parts = [...assignments, ...words].flatMap((word) => word.parts);
  const timing = timer.split(/\s+/).filter(Boolean);
  return {
    text: timer + line.slice(start, (words.at(-1) ?? assignments.at(-1))?.end),
    whole: timer + textOf(line, command),
    variables: assignments.map(({ text }) => text.replace(/\+?=.*/s, '')),
    argv: [...timing, ...words.map(({ text }) => text)],
    words: [...timing, ...words.map((word) => textOf(line, word))],
    redirections: redirections.map((one) => ({
      operator: one.operator,
      target: parseShell(`: ${line.slice(one.end, end)}`)[0]?.words[1]?.text ?? '',
    })),
    isSubstituted: command.parent !== undefined,
    isLiteral: parts.every(({ type }) => type === 'literal'),
    hasPattern: parts.some((part) => part.type === 'literal' && !part.quoted && /[*?[{]|^~/.test(part.value)),
  };
}

/** The script that a step such as `sh -c 'a && b'` hands to another shell. */
export function scriptOf({ argv }: Pick<Step, 'argv'>): string | undefined {
  const [program = '', flags = '', script] = argv;
  return /^(?:.*\/)?(?:ba|z)?sh$/.test(program) && /^-l?c$/.test(flags) ? script : undefined;
}

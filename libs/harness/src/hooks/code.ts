// The code that hooks run, whether it stands in a command or in a script, for the rules that read it.
import type { Problem, Reference, SourceFile } from '@agentlint/engine';
import {
  LimitError,
  parseShell,
  quote,
  rangeInString,
  rangeOf,
  type Range,
  type ShellCommand,
} from '@agentlint/syntax';
import { isPosixShell, programName, startOf } from '../programs';
import { shellLinesOf } from './commands';
import { runsWithoutShebang, shebangOf } from './script-text';
import { hookScripts, type HookScript } from './scripts';
import { hooksOf, type HookHandler } from './view';

export interface HookCode {
  readonly handler: HookHandler;
  readonly text: string;
  /** Absent where it is in another language than the shell's. */
  readonly commands?: readonly ShellCommand[];
  /** /bin/sh runs it, which need not be Bash. */
  readonly inPlainShell: boolean;
  /** Absent where it stands in the command. */
  readonly script?: HookScript;
  /** Places a problem at a range of `text`. One in a script is reported at the script's name, with the line. */
  place(range: Range, problem: Omit<Problem, 'start' | 'end'>): Problem;
}

/** A longer script is a bundle, which nobody edits. */
const LONGEST_SCRIPT = 200_000;
const NO_CODE: readonly HookCode[] = [];

export const hookCode: Reference<readonly HookCode[]> = ({ file, resolve }) => {
  if (hooksOf(file).handlers.length === 0) return NO_CODE;
  return [...codeInCommands(file), ...codeInScripts(file, resolve(hookScripts))];
};

function codeInCommands(file: SourceFile): HookCode[] {
  const inPlainShell = hooksOf(file).dialect.usesPlainShell === true;
  return shellLinesOf(file).flatMap(({ handler, node, commands }): HookCode[] => {
    const place: HookCode['place'] = (range, problem) => ({ ...problem, ...rangeInString(file.text, node, range) });
    const nested = commands.flatMap(({ words }): HookCode[] => {
      const start = startOf(words.map(({ text }) => text));
      const word = start?.type === 'inline' ? words[start.at] : undefined;
      // Where the outer shell expands something in it, its text is not known.
      if (!word?.parts.every(({ type }) => type === 'literal')) return [];
      const shell = words.map(({ text }) => programName(text)).find(isPosixShell);
      const { text } = word;
      return [
        {
          handler,
          text,
          commands: parsed(text),
          inPlainShell: isPlain(shell),
          place: (_, problem) => place(word, problem),
        },
      ];
    });
    return [{ handler, text: node.value, commands, inPlainShell, place }, ...nested];
  });
}

function codeInScripts(file: SourceFile, scripts: readonly HookScript[]): HookCode[] {
  const commandsByPath = new Map<string, readonly ShellCommand[] | undefined>();
  return scripts.flatMap((script): HookCode[] => {
    const { handler, path, interpreter } = script;
    const content = script.status === 'file' ? script.content : undefined;
    if (!handler || !content || content.bytes > LONGEST_SCRIPT) return [];
    const { text } = content;
    const ownShell = hooksOf(file).dialect.usesPlainShell ? 'sh' : 'bash';
    const [named] = shebangOf(text);
    const program = interpreter ?? (named ? programName(named) : runsWithoutShebang(path, content) ? ownShell : '');
    if (isPosixShell(program) && !commandsByPath.has(path)) commandsByPath.set(path, parsed(text));
    const place: HookCode['place'] = ({ start }, problem) => ({
      ...problem,
      ...rangeOf(script),
      message: `in line ${text.slice(0, start).split('\n').length} of ${quote(path)}, ${problem.message}`,
    });
    return [{ handler, text, commands: commandsByPath.get(path), inPlainShell: isPlain(program), script, place }];
  });
}

const isPlain = (shell: string | undefined): boolean => shell === 'sh' || shell === 'dash';

function parsed(text: string): ShellCommand[] {
  try {
    return parseShell(text);
  } catch (error) {
    // The limit is the script's, and hooks/download-to-shell names it.
    if (error instanceof LimitError) return [];
    throw error;
  }
}

/** The first problem of each piece of code. A script that several hooks start is one mistake. */
export function problemsIn(code: readonly HookCode[], find: (code: HookCode) => Problem | undefined): Problem[] {
  const problems: Problem[] = [];
  let reported: Set<string | undefined> | undefined;
  for (const one of code) {
    const problem = one.script && reported?.has(one.script.path) ? undefined : find(one);
    if (!problem) continue;
    problems.push(problem);
    (reported ??= new Set()).add(one.script?.path);
  }
  return problems;
}

export const nameOf = ({ words }: ShellCommand): string => programName(words[0]?.text ?? '');

/** The text with its comment lines blanked, so that offsets stay. */
export function withoutComments(text: string): string {
  return text.replace(/^[ \t]*(?:#|\/\/|\/?\*[ *]).*/gm, (line) => ' '.repeat(line.length));
}

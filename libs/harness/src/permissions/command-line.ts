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
}

export interface CommandLine {
  /** Those in substitutions and compounds too. */
  readonly steps: readonly Step[];
  /** Nothing but literal commands, with `&&`, `||`, `;`, `|` or line ends between them, and comments. */
  readonly isPlain: boolean;
  readonly hasSubstitution: boolean;
}

const BETWEEN = /^(?:[\s|;]|&&)*$/;

export function commandLineOf(line: string): CommandLine {
  const commands = parseShell(line);
  const steps = commands.map((command) => stepOf(line, command));
  const gaps = [...commands, undefined].map((next, at) => line.slice(commands[at - 1]?.end ?? 0, next?.start));
  return {
    steps,
    isPlain: steps.every(({ isLiteral }) => isLiteral) && gaps.every((gap) => BETWEEN.test(gap.replace(/#.*/g, ''))),
    hasSubstitution: commands.some(({ parent }) => parent),
  };
}

function stepOf(line: string, command: ShellCommand): Step {
  const { assignments, words, redirections, start, end } = command;
  const parts = [...assignments, ...words].flatMap((word) => word.parts);
  return {
    text: line.slice(start, (words.at(-1) ?? assignments.at(-1))?.end),
    whole: textOf(line, command),
    variables: assignments.map(({ text }) => text.replace(/\+?=.*/s, '')),
    argv: words.map(({ text }) => text),
    words: words.map((word) => textOf(line, word)),
    redirections: redirections.map((one) => ({
      operator: one.operator,
      target: parseShell(`: ${line.slice(one.end, end)}`)[0]?.words[1]?.text ?? '',
    })),
    isLiteral: parts.every(({ type }) => type === 'literal'),
    hasPattern: parts.some((part) => part.type === 'literal' && !part.quoted && /[*?[{]|^~/.test(part.value)),
  };
}

/** The script that a step such as `sh -c 'a && b'` hands to another shell. */
export function scriptOf({ argv }: Pick<Step, 'argv'>): string | undefined {
  const [program = '', flags = '', script] = argv;
  return /^(?:.*\/)?(?:ba|z)?sh$/.test(program) && /^-l?c$/.test(flags) ? script : undefined;
}

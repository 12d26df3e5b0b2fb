import type { Range } from '../range';

/** A simple command. It may have no words, as in `NAME=value`. */
export interface ShellCommand extends Range {
  readonly assignments: readonly ShellWord[];
  /** Without keywords and redirections. */
  readonly words: readonly ShellWord[];
  /** The operator before it: empty for the first of a script or substitution, `;` for a line end. */
  readonly joinedBy: '' | ';' | '&&' | '||' | '|' | '&';
  /** The command in whose `$(…)`, backticks or `<(…)` this one stands. */
  readonly parent?: ShellCommand;
  /** How many subshells, groups and substitutions enclose it. */
  readonly depth: number;
  /** Inside `if`, `while`, `until`, `for` or `case`, their conditions included. */
  readonly conditional: boolean;
  /** Its operators, such as `2>` and `<<<`. */
  readonly redirections: readonly ShellRedirection[];
  /** The innermost one around it. Absent at the top of the script. */
  readonly branch?: ShellBranch;
}

export interface ShellRedirection extends Range {
  readonly operator: string;
}

/** An arm of `if` or `case`, a loop, a group, a function's body or a subshell. It is known by its identity. */
export interface ShellBranch {
  readonly outer?: ShellBranch;
  /** It, or one around it, may be fed by a pipe or a file, and so not read the script's own input. */
  readonly mayHaveOwnInput: boolean;
}

export interface ShellWord extends Range {
  /** Quotes removed, expansions as written. */
  readonly text: string;
  readonly parts: readonly ShellPart[];
}

export type ShellPart = ShellLiteral | ShellVariable | ShellSubstitution;

/** The range leaves out the quotes. A character after a backslash counts as quoted. */
export interface ShellLiteral extends Range {
  readonly type: 'literal';
  readonly value: string;
  readonly quoted: boolean;
}

export interface ShellVariable extends Range {
  readonly type: 'variable';
  readonly name: string;
  /** As written after `:-`, `-`, `:=` or `=`. */
  readonly fallback?: string;
  readonly quoted: boolean;
}

/** Text that only running the shell would give: a command's output, arithmetic, or an altered variable like `${A%/*}`. */
export interface ShellSubstitution extends Range {
  readonly type: 'substitution';
  /** Between the delimiters. */
  readonly source: string;
  readonly quoted: boolean;
}

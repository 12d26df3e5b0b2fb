import type { Node } from '@agentlint/syntax';

// What the checks of prose against the repository need to know of a tool.

/** How a header ties a rule or skill to files. */
export interface Scoping {
  /** The field with the patterns. */
  readonly key: string;
  /** Whether the other fields leave the patterns in charge. */
  applies?(fields: Node | undefined): boolean;
  /** Letter case does not count, and `src/**` is any folder of that name. For every tool `*.py` matches at any depth. */
  readonly isLoose?: true;
  /** A comma does not end a pattern. */
  readonly keepsCommas?: true;
  readonly flaws?: readonly PatternFlaw[];
}

/** A way of writing a pattern with which the tool matches no file. */
export interface PatternFlaw {
  /** Follows the pattern in a message. */
  readonly why: string;
  readonly help: string;
  isIn(pattern: string): boolean;
  repair?(pattern: string): string;
}

/** The folder that a variable at the start of a path stands for. */
export type PathBase = 'skill' | 'plugin' | 'project';

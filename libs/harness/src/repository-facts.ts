import type { Node } from '@agentlint/syntax';

// What the checks of prose against the repository need to know of a tool.

/** How a header ties a rule or skill to files. */
export interface Scoping {
  /** The field with the patterns. */
  readonly key: string;
  /** Whether the other fields leave the patterns in charge. */
  applies?(fields: Node | undefined): boolean;
  /** `*.py` means the top folder only. Elsewhere it is taken to match at any depth, as in .gitignore. */
  readonly anchored?: true;
}

/** The folder that a variable at the start of a path stands for. */
export type PathBase = 'skill' | 'plugin' | 'project';

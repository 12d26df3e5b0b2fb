import type { SourceFile, Workspace } from '@agentlint/engine';
import type { Decision, Dropped, Located, Permission } from './types';

export const CALL_ACTIONS = ['run', 'read', 'write', 'fetch', 'call'] as const;

/** Something that an agent may try. */
export interface Call {
  readonly action: (typeof CALL_ACTIONS)[number];
  /** A command line, a path from the workspace root (or from `/` or `~/`), an address, or `server/tool`. */
  readonly subject: string;
}

/** `default`: no committed file decides. `unknown`: the tool or this form is not modelled. */
export type Answer = Decision | 'default' | 'unknown';

export type Granted = Permission & Located;

export interface Attempt {
  readonly call: Call;
  /** Where the tool is started. */
  readonly folder: string;
  /** As `harnessOf` lists them. */
  readonly permissions: readonly Granted[];
  /** The files that those come from, and that may hold more that bears on the call. */
  readonly files: readonly SourceFile[];
  readonly workspace: Workspace;
}

export interface Ruling {
  readonly answer: Answer;
  /** The rule or mode that decides. */
  readonly by?: Located & { readonly text: string };
  /** Where `by` does not say it all. */
  readonly reason?: string;
  /** For `default`: a file that may have decided, had the tool not dropped it. */
  readonly dropped?: Dropped;
}

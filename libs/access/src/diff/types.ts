export const EFFECTS = ['widened', 'broken', 'narrowed', 'changed'] as const;

/**
 * `widened`: agents may do more, or that cannot be ruled out, or linting is weaker. `broken`: something that instructions
 * name is gone. `narrowed`: agents may do less. `changed`: they are told something else.
 */
export type Effect = (typeof EFFECTS)[number];

export type ChangeKind =
  | 'permission'
  | 'setting'
  | 'hook'
  | 'server'
  | 'plugin'
  | 'instructions'
  | 'skill'
  | 'agent'
  | 'command'
  | 'path'
  | 'script'
  | 'target'
  | 'lint';

/** One edit, however many projects it reaches. */
export interface DiffChange {
  readonly effect: Effect;
  readonly kind: ChangeKind;
  /** The ids of the tools that it concerns. None for `lint`. */
  readonly platforms: readonly string[];
  /** The starting folders that it reaches. */
  readonly directories: readonly string[];
  readonly file: string;
  /** For what is gone, the line that it had at the base. */
  readonly line: number;
  readonly summary: string;
  /** What `summary` quotes, in order. */
  readonly quoted: readonly string[];
}

/** Of the instructions that a tool loads when it is started in a folder. */
export interface TokenChange {
  readonly platform: string;
  readonly directory: string;
  readonly before: number;
  readonly after: number;
}

export interface DiffReport {
  readonly version: 1;
  /** The merge base's commit. */
  readonly base: string;
  /** Absent for the working tree. */
  readonly head?: string;
  /** By effect, the widenings first, then by file and line. */
  readonly changes: readonly DiffChange[];
  readonly tokens: readonly TokenChange[];
}

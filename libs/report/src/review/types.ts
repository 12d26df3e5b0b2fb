/** As much of a `DiffReport` as the formats read. */
export interface Reviewed {
  readonly base: string;
  readonly changes: readonly Change[];
  readonly tokens: readonly Tokens[];
}

export interface Change {
  readonly effect: 'widened' | 'broken' | 'narrowed' | 'changed';
  readonly platforms: readonly string[];
  readonly directories: readonly string[];
  readonly file: string;
  readonly line: number;
  readonly summary: string;
  readonly quoted: readonly string[];
}

export interface Tokens {
  readonly platform: string;
  readonly directory: string;
  readonly before: number;
  readonly after: number;
}

export interface ReviewOptions {
  /** The tools' names by their ids. */
  readonly names: Readonly<Record<string, string>>;
  readonly color?: boolean;
}

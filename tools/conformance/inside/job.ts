import type { RunOptions, ToolName } from '../observation';

/** What the program in the sandbox is told. Paths are absolute. */
export interface Job {
  readonly tool: ToolName;
  readonly version: string;
  readonly options: RunOptions;
  /** The tree's text files, by their path in it. */
  readonly texts: readonly (readonly [path: string, text: string])[];
  readonly installed: string;
  /** Kept between runs, for the code that a tool unpacks or compiles when it first starts. */
  readonly unpacked: string;
  readonly scratch: string;
  readonly root: string;
  readonly home: string;
  /** Where the markers write. */
  readonly log: string;
}

import type { ToolId } from '../tool';

export type When = 'start' | 'on-demand';

export interface LoadedFile {
  readonly file: string;
  /** The folder whose instructions it is part of. An import takes that of the file that imports it. */
  readonly folder: string;
  readonly when: When;
  /** What is loaded of it. */
  readonly bytes: number;
  readonly tokens: number;
  readonly reason: string;
  readonly importedBy?: string;
  readonly truncated?: true;
  /** Where it is truncated: the first line that is not loaded whole, and how much is lost. */
  readonly cutAtLine?: number;
  readonly lostBytes?: number;
}

/** A file that one might expect the tool to load, and that it does not. */
export interface ShadowedFile {
  readonly file: string;
  readonly folder: string;
  readonly reason: string;
  /** The team's own settings leave it out. */
  readonly excluded?: true;
  /** Its size, where it was dropped because the tool's limit was spent. */
  readonly lostBytes?: number;
}

/** What one tool loads when it is started in one folder. */
export interface Context {
  readonly platform: ToolId;
  readonly directory: string;
  /** Of the `start` files. */
  readonly bytes: number;
  readonly tokens: number;
  /** The bytes after which the tool stops loading, where it has such a limit. */
  readonly limit?: number;
  /** In load order. */
  readonly files: readonly LoadedFile[];
  readonly shadowed: readonly ShadowedFile[];
}

export interface ContextOptions {
  /** Adds the files that load later, and other tools' files. This reads the whole tree below the folder. */
  readonly complete?: boolean;
  /** Counts the personal files that git ignores, such as CLAUDE.local.md. */
  readonly local?: boolean;
  /** Counts what loads only once a person has approved it. Rules do, since people mostly approve. */
  readonly approved?: boolean;
  /** The workspace's absolute path, for settings that match absolute paths. Rules have none. */
  readonly root?: string;
}

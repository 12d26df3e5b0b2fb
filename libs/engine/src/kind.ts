import type { FrontmatterDialect } from '@agentlint/syntax';
import type { FileConfig, FolderConfig } from './config/config';
import type { ReferenceContext } from './rule';
import type { SourceFile, Syntax } from './source-file';
import type { Workspace } from './workspace';

/** One sort of file that is linted: where it is found and how it is read. */
export interface FileKind {
  readonly id: string;
  /** The tool whose file this is. */
  readonly platform?: string;
  /** Globs from the file's root: any folder, or with `scope` a folder that the scope opens. */
  readonly patterns: readonly string[];
  readonly scope?: string;
  readonly syntax: Syntax;
  /** How its tool reads frontmatter. Absent where the tool takes frontmatter for text. */
  readonly frontmatter?: FrontmatterDialect;
  /** The same in one version of the tool, where versions differ. */
  frontmatterIn?(version: string): FrontmatterDialect;
  /** Meant to be ignored by git, and linted then only on request. */
  readonly personal?: readonly string[];
  /** A pack's kind. It yields to a harness kind, and shares a file with other packs' kinds. */
  readonly pack?: boolean;
  /** Found only to say that no tool reads it, as under a misspelt name. */
  readonly mistaken?: boolean;
  /** Its files are judged together, so they all go to the task that holds their root. */
  readonly staysWithRoot?: boolean;
  /** Whether a file at a matching path is really one of these. Those that are not go unmentioned. */
  accepts?(file: SourceFile, config: FileConfig): boolean;
  /** Why a pack leaves out a file that is one of these, as its own config may ask. The file is listed as skipped. */
  excludes?(context: ReferenceContext): Exclusion | undefined;
  /** For a `text` kind, what the file must be saved in, if that matters. `declared`: it may name its own encoding. */
  expectedEncoding?(file: SourceFile): 'utf-8' | 'declared' | undefined;
  /** Loads what parsing needs, on each thread that meets such a file. Called repeatedly. */
  prepare?(): Promise<void>;
}

export interface Exclusion {
  readonly reason: string;
  /** Figures for the summary. */
  readonly counts?: Readonly<Record<string, number>>;
}

/** Makes kinds apply under a folder. Without `kind`: all the scope's kinds, by their own patterns. */
export interface Area {
  /** At or below the folder that was opened. */
  readonly root: string;
  readonly kind?: string;
  readonly patterns?: readonly string[];
}

/** Finds the roots of files that only count in certain folders, such as a plugin's. */
export interface Scope {
  readonly id: string;
  /** Paths from a folder. `open` is called for the folders that hold the first segment of one. */
  readonly markers: readonly string[];
  open(folder: string, workspace: Workspace, config: FolderConfig): readonly Area[];
}

/** What a file is, and the folder from which its kind's pattern matched. */
export interface Role {
  readonly kind: string;
  readonly root: string;
}

/** A file to lint. It has several roles only where packs overlap, or where it is also imported. */
export interface Subject {
  readonly path: string;
  readonly roles: readonly Role[];
  /** Git or Nx ignores it, and it was asked for all the same. */
  readonly hidden?: boolean;
  /** It is ignored, but only from below the configs that lock these rules. */
  readonly onlyLocked?: readonly string[];
  /** The linted file whose imports lead here, where that gives it a role. */
  readonly importedBy?: string;
}

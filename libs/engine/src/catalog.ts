import type { ToolVersions } from './config/config';
import type { ConfigFile } from './config/config-file';
import type { ValidateConfig } from './config/validation';
import type { Imports } from './discovery/imported';
import type { Failure } from './failure';
import type { FileKind, Scope } from './kind';
import type { ReferenceContext, Rule, View } from './rule';
import type { Workspace } from './workspace';

/** Writes a pack's stored state on request. */
export interface StateWriter {
  /** It is called for each file of this kind: the pack's config. */
  readonly kind: string;
  /** Only when no file under the root has an error. */
  readonly needsCleanRun?: boolean;
  /** After `--fix` too, not only for `--write-state`. */
  readonly afterFix?: boolean;
  /** Undefined leaves the state as it is. */
  next(context: ReferenceContext): { readonly path: string; readonly text: string } | undefined;
}

/** Everything the engine is told about tools and rules. */
export interface Catalog {
  /** Where patterns overlap, the earlier kind wins. */
  readonly kinds: readonly FileKind[];
  readonly scopes: readonly Scope[];
  readonly imports?: Imports;
  readonly rules: readonly Rule[];
  /** The references that custom rules may use. */
  readonly views: readonly View<unknown>[];
  readonly stateWriters: readonly StateWriter[];
  readonly validateConfig: ValidateConfig;
  /** What the schema cannot check. */
  mistakesInConfig?(file: ConfigFile): readonly Failure[];
  /** The versions of tools that the workspace pins, which a config may override. */
  pinnedVersions?(workspace: Workspace): ToolVersions | undefined;
  /** The project around a folder, with the tags that its own files declare. */
  projectAround(folder: string, workspace: Workspace): { readonly root: string; readonly tags: readonly string[] };
}

import type { FileKind, Scope } from './kind';
import type { ReferenceContext, Rule, View } from './rule';
import type { Workspace } from './workspace';

/** One complaint of the config's JSON Schema, in the form ajv gives with its `verbose` option. */
export interface SchemaError {
  readonly keyword: string;
  readonly instancePath: string;
  readonly message?: string;
  readonly params: Readonly<Record<string, unknown>>;
  readonly parentSchema?: Readonly<Record<string, unknown>>;
}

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
  readonly rules: readonly Rule[];
  /** The references that custom rules may use. */
  readonly views: readonly View<unknown>[];
  readonly stateWriters: readonly StateWriter[];
  validateConfig(values: unknown): readonly SchemaError[];
  /** The project around a folder, with the tags that its own files declare. */
  projectAround(folder: string, workspace: Workspace): { readonly root: string; readonly tags: readonly string[] };
}

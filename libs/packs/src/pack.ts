import type { FileKind, Rule, Scope, StateWriter } from '@agentlint/engine';

/** What a pack adds to the catalog. */
export interface Pack {
  readonly name: string;
  /** A glob from the workspace root for the files that it could check if it were on. */
  readonly meantFor: string;
  /** Completes "To turn it on,". */
  readonly turnOn: string;
  readonly kinds: readonly FileKind[];
  readonly rules: readonly Rule[];
  readonly scope?: Scope;
  /** The JSON Schema of each key that it adds to agentlint.json. */
  readonly configKeys: Readonly<Record<string, object>>;
  readonly stateWriter?: StateWriter;
}

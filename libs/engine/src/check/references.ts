import type { FileConfig } from '../config/config';
import type { Reference, ReferenceContext, References, Resolved } from '../rule';
import type { SourceFile } from '../source-file';
import type { Workspace } from '../workspace';

/** Resolves each reference of one file at most once. */
export function referenceContext(file: SourceFile, workspace: Workspace, config: FileConfig): ReferenceContext {
  const resolved = new Map<Reference<unknown>, unknown>();
  const context: ReferenceContext = {
    file,
    workspace,
    config,
    resolve<T>(reference: Reference<T>): T {
      if (!resolved.has(reference)) resolved.set(reference, reference(context));
      return resolved.get(reference) as T;
    },
  };
  return context;
}

const NO_REFERENCES = {};

export function resolveAll(references: References | undefined, context: ReferenceContext): Resolved<References> {
  if (!references) return NO_REFERENCES;
  const resolved: Record<string, unknown> = {};
  for (const name in references) resolved[name] = context.resolve(references[name] as Reference<unknown>);
  return resolved;
}

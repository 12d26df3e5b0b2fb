import type { FileConfig } from '../config/config';
import type { Reference, ReferenceContext } from '../rule';
import type { SourceFile } from '../source-file';
import type { Workspace } from '../workspace';
import { readsFor } from './masking';

/** Resolves each reference of one file at most once. */
export function referenceContext(file: SourceFile, workspace: Workspace, config: FileConfig): ReferenceContext {
  // A file has a dozen references or so, which a list finds sooner than a map is built.
  const references: Reference<unknown>[] = [];
  const answers: unknown[] = [];
  const reads = readsFor(file, workspace, config);
  const context: ReferenceContext = {
    file,
    workspace,
    config,
    resolve<T>(reference: Reference<T>): T {
      const known = references.indexOf(reference);
      if (known >= 0) return answers[known] as T;
      const answer = workspace.noting(reads, reference, context);
      references.push(reference);
      answers.push(answer);
      return answer;
    },
  };
  return context;
}

import { isUtf8 } from 'node:buffer';
import type { Tree } from '@nx/devkit';
import { formatFailures, InputError, writeBridges, type ScaffoldedFile, type SyncPlan } from '@agentlint/api';

/** Nx prints only an error's message. */
export const forNx = (error: unknown): unknown =>
  error instanceof InputError ? new Error(formatFailures(error.failures).trimEnd()) : error;

/** The text that earlier generators have put into the tree. */
export function unsavedIn(tree: Tree): ScaffoldedFile[] {
  return tree
    .listChanges()
    .flatMap(({ path, content }) =>
      content && isUtf8(content) ? { path, text: content.toString().replace(/^\uFEFF/, '') } : [],
    );
}

/** Nx's tree cannot hold a link, so this is for a generator's callback, which a dry run does not call. */
export function writeLinks({ root }: Tree, links: SyncPlan['links']): void {
  const failures = writeBridges(root, { texts: [], links });
  if (failures.length > 0) throw forNx(new InputError(...failures));
}

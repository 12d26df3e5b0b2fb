import { rmSync } from 'node:fs';
import { join } from 'node:path';
import type { GeneratorCallback, Tree } from '@nx/devkit';
import { planBridges, plainLine, type SyncPlan } from '@agentlint/api';
import { forNx, unsavedIn, writeLinks } from './generator-support';
import { REPORTS_FOLDER } from './plan/types';

/** Nx's tree holds no links, and `nx sync` skips a generator that changes nothing in it. This file stands for them. */
const PENDING_LINKS = `${REPORTS_FOLDER}/pending-links.txt`;

interface SyncResult {
  readonly callback: GeneratorCallback;
  readonly outOfSyncMessage: string;
  readonly outOfSyncDetails: string[];
}

/** `nx g` passes options and takes a callback. `nx sync` passes none, and takes a `SyncResult`. */
export default async function sync(tree: Tree, options?: object): Promise<GeneratorCallback | SyncResult> {
  const plan = await planIn(tree);
  for (const { path, before, text } of plan.texts) tree.write(path, before?.bom ? `\uFEFF${text}` : text);
  const callback = (): void => writeLinks(tree, plan.links);
  const details = [
    ...plan.steps,
    ...plan.notes.map((line) => `Note: ${line}`),
    ...plan.left.map((line) => `Left alone: ${line}`),
  ].map(plainLine);
  if (options) {
    console.log(details.join('\n') || 'Nothing to add.');
    return callback;
  }
  // Never at a link's own path: Nx writes the tree again for each later generator, and would write through the link.
  if (plan.links.length > 0 && tree.exists(PENDING_LINKS)) tree.delete(PENDING_LINKS);
  else if (plan.links.length > 0) tree.write(PENDING_LINKS, plan.links.map(({ path }) => `${path}\n`).join(''));
  return {
    callback: () => {
      callback();
      rmSync(join(tree.root, PENDING_LINKS), { force: true });
    },
    outOfSyncMessage: 'Some coding agents do not see instructions or skills that others see.',
    outOfSyncDetails: details,
  };
}

async function planIn(tree: Tree): Promise<SyncPlan> {
  try {
    return await planBridges(tree.root, Object.fromEntries(unsavedIn(tree).map(({ path, text }) => [path, { text }])));
  } catch (error) {
    throw forNx(error);
  }
}

import { concerns, type Footprint } from '../footprint';
import { childOf, compareText, foldersUp, parentOf } from '../paths';
import type { FileTree } from './file-tree';
import { VISIBILITY_FILES } from './folder';
import { SKIPPING_FILES } from './ignore-files';

/** Adds what this clone's setup did to the paths of a footprint, which no content shows. An ordinary clone adds nothing. */
export function withCloneFacts(footprint: Footprint, tree: FileTree): Footprint {
  const { disk, excluded } = tree;
  const { git, sparse, symlinks, excludes } = disk.git.setup;
  // Or the facts would depend on what other work in this session has happened to meet.
  if (excludes.length > 0) footprint.globs.forEach((glob) => tree.meetExcluded(glob));
  const facts: [string, string][] = [];
  if (git === 'refuses' || (sparse && git === 'missing')) facts.push(['git', git]);
  for (const path of excluded) if (concerns(footprint, path)) facts.push([`excluded:${path}`, 'true']);
  for (const path of symlinks ? [] : footprint.paths) if (disk.isLinkAsText(path)) facts.push([`text:${path}`, 'true']);
  if (sparse) {
    const folders = [...new Set(footprint.paths.flatMap((path) => foldersUp(parentOf(path))))];
    const ignoreFiles = [...VISIBILITY_FILES, ...SKIPPING_FILES].flatMap((name) =>
      folders.map((one) => childOf(one, name)),
    );
    for (const path of [...footprint.paths, ...ignoreFiles].filter((one) => disk.isAbsent(one))) {
      facts.push([`absent:${path}`, disk.git.skipped.get(path)?.record ?? 'folder']);
    }
  }
  if (facts.length === 0) return footprint;
  facts.sort(([a], [b]) => compareText(a, b));
  return { ...footprint, facts: { ...footprint.facts, ...Object.fromEntries(facts) } };
}

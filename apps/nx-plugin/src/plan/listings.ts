import { childOf, FileSystem } from '@agentlint/engine';
import type { Change } from './types';

// A folder's entries as one string, and what changed between two of those.

/** Stands for entries that changed while they were used. */
export const UNKNOWN = '?';

export function listingOf(entries: ReadonlyMap<string, string>): string {
  return [...entries]
    .map(([name, type]) => `${type}:${name}`)
    .sort()
    .join('/');
}

export function listingNow(root: string, folder: string): string {
  try {
    return listingOf(new FileSystem(root).list(folder));
  } catch {
    // The engine takes a folder that it cannot read to have no entries, and reports it.
    return UNKNOWN;
  }
}

export function changesBetween(folder: string, before: string, now: string): Change[] {
  if (before === UNKNOWN || now === UNKNOWN) return [{ path: folder, what: 'folder' }];
  const [earlier, later] = [new Set(before.split('/')), new Set(now.split('/'))];
  const differing = [...earlier, ...later].filter((entry) => entry !== '' && earlier.has(entry) !== later.has(entry));
  return differing.flatMap((entry) => {
    const colon = entry.indexOf(':');
    return changesOf(childOf(folder, entry.slice(colon + 1)), entry.slice(0, colon));
  });
}

/** A link counts as a file in a search, and may lead to a folder. */
function changesOf(path: string, type: string): Change[] {
  const kinds = type === 'link' ? (['file', 'folder'] as const) : ([type === 'folder' ? 'folder' : 'file'] as const);
  return kinds.map((what) => ({ path, what }));
}

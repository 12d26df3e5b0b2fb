import type { Comparison, TreeEntry } from '@agentlint/engine';

/** Text, an object for JSON, `{ link }` for a symbolic link, or null for no file. */
type Files = Readonly<Record<string, string | object | null>>;

/** Two trees in memory, as `History` would give them. */
export function comparisonOf(base: Files, head: Files, onRead?: (path: string) => void): Comparison {
  const made = new Map<string, TreeEntry>();
  const entryOf = (path: string, content: string | object): TreeEntry => {
    const link = typeof content === 'object' && 'link' in content ? String(content.link) : undefined;
    const text = link ?? (typeof content === 'string' ? content : JSON.stringify(content, null, 2));
    const id = `${path}\0${text}`;
    const bytes = (): Buffer => (onRead?.(path), Buffer.from(text));
    const entry = made.get(id) ?? { type: link === undefined ? 'file' : 'link', id, bytes };
    made.set(id, entry);
    return entry;
  };
  const treeOf = (files: Files): Map<string, TreeEntry> =>
    new Map(
      Object.entries(files).flatMap(([path, content]) => (content === null ? [] : [[path, entryOf(path, content)]])),
    );
  const [before, after] = [treeOf(base), treeOf(head)];
  const paths = [...new Set([...before.keys(), ...after.keys()])];
  const [gone, added] = [paths.filter((path) => !after.has(path)), paths.filter((path) => !before.has(path))];
  const isCopyOf = (from: string) => (to: string) => JSON.stringify(base[from]) === JSON.stringify(head[to]);
  return {
    before,
    after,
    changed: paths.filter((path) => before.get(path) !== after.get(path)).sort(),
    submodules: [],
    preload: (entries) => entries.forEach((entry) => entry.bytes()),
    renames: () => new Map(gone.flatMap((from) => added.filter(isCopyOf(from)).map((to) => [from, to]))),
  };
}

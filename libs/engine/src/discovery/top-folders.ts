import { childOf } from '../paths';
import type { FileTree } from '../tree/file-tree';
import type { Folder } from '../tree/folder';

/** The root and the folders below it that are not ignored, for as many whole levels as come to no more than `most`. */
export function topFolders(tree: FileTree, most: number): string[] {
  const found: string[] = [];
  let level = [''];
  while (level.length > 0 && found.length + level.length <= most) {
    const folders = level.flatMap((path) => readable(path, tree)).filter(({ hidden }) => !hidden);
    found.push(...folders.map(({ path }) => path));
    level = folders.flatMap(({ path, entries }) =>
      [...entries].flatMap(([name, type]) =>
        type === 'folder' && name !== 'node_modules' && name !== '.git' ? childOf(path, name) : [],
      ),
    );
  }
  return found;
}

function readable(path: string, tree: FileTree): Folder[] {
  try {
    return [tree.folderAt(path)];
  } catch {
    // A search of that folder reports it.
    return [];
  }
}

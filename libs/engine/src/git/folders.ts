import fs from 'node:fs';
import { dirname, join, relative, resolve, sep } from 'node:path';

/** Where a workspace's repository is. All but `prefix` are absolute. */
export interface GitFolders {
  readonly root: string;
  /** The top of the working tree. */
  readonly top: string;
  /** From the top to the workspace's root. */
  readonly prefix: string;
  /** Holds this working tree's index. */
  readonly own: string;
  /** Holds what linked worktrees share. */
  readonly common: string;
}

/** Without starting git, so that a folder outside any repository costs nothing. */
export function gitFoldersOf(root: string): GitFolders | undefined {
  let top = resolve(root);
  while (!fs.existsSync(join(top, '.git'))) {
    if (dirname(top) === top) return undefined;
    top = dirname(top);
  }
  const own = resolve(top, /^gitdir: (.+)/.exec(textAt(join(top, '.git')))?.[1] ?? '.git');
  const common = resolve(own, textAt(join(own, 'commondir')).trim());
  // What only looks like a repository marks a workspace, but git would pass it by for one further up.
  if (!fs.existsSync(join(own, 'HEAD')) || !fs.existsSync(join(common, 'objects'))) return undefined;
  return { root, top, prefix: relative(top, root).replaceAll(sep, '/'), own, common };
}

/** Git takes a file of its own that it cannot read for an empty one. */
export function textAt(absolute: string): string {
  try {
    return fs.statSync(absolute, { throwIfNoEntry: false })?.isFile() ? fs.readFileSync(absolute, 'utf8') : '';
  } catch {
    return '';
  }
}

import fs from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { staysInside } from './write';

/** Creates a symbolic link, and its folders. `target` starts from the link's folder. Throws where anything is there. */
export function writeLink(root: string, path: string, target: string): void {
  if (!staysInside(root, path)) throw new Error('it would lie outside the workspace');
  const link = join(root, path);
  fs.mkdirSync(dirname(link), { recursive: true });
  // Windows has one kind of link for files and another for folders.
  fs.symlinkSync(target, link, fs.statSync(resolve(dirname(link), target)).isDirectory() ? 'dir' : 'file');
}

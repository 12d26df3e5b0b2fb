import fs from 'node:fs';
import { basename, dirname, join } from 'node:path';

let written = 0;

/**
 * A reader sees the old content or the new, never half of it. The file keeps its mode, and a symbolic link stays a
 * link to it. Missing folders are made.
 */
export function writeAtomically(absolutePath: string, content: string | Buffer): void {
  const stats = fs.statSync(absolutePath, { throwIfNoEntry: false });
  const target = stats ? fs.realpathSync(absolutePath) : absolutePath;
  // Renaming over a read-only file would succeed, against its owner's wish.
  if (stats) fs.accessSync(target, fs.constants.W_OK);
  else fs.mkdirSync(dirname(target), { recursive: true });
  const draft = join(dirname(target), `.${basename(target).slice(0, 100)}.${process.pid}-${written++}.tmp`);
  try {
    fs.writeFileSync(draft, content);
    if (stats) fs.chmodSync(draft, stats.mode);
    fs.renameSync(draft, target);
  } catch (error) {
    fs.rmSync(draft, { force: true });
    throw error;
  }
}

/** Whether writing there, through any links on the way, stays inside the root. */
export function staysInside(root: string, path: string): boolean {
  let existing = join(root, path);
  while (!fs.lstatSync(existing, { throwIfNoEntry: false })) existing = dirname(existing);
  if (!fs.existsSync(existing)) return false;
  return join(fs.realpathSync(existing), '/').startsWith(join(fs.realpathSync(root), '/'));
}

import fs from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { causeOf } from '../failure';

let written = 0;

/**
 * Replaces the content and nothing else: the file keeps its mode, its owner and its hard links, and a symbolic link
 * stays a link to it. A write that fails leaves the old content. Missing folders are made.
 *
 * A reader sees the old content or the new, never half of it, unless the file has hard links or an owner that this
 * user cannot give to a new file. Such a file is overwritten in place.
 */
export function writeAtomically(absolutePath: string, content: string | Buffer): void {
  const stats = fs.statSync(absolutePath, { throwIfNoEntry: false });
  if (!stats && fs.lstatSync(absolutePath, { throwIfNoEntry: false })) {
    throw new Error('it is a symbolic link that leads nowhere');
  }
  const target = stats ? fs.realpathSync(absolutePath) : absolutePath;
  // Renaming over a read-only file would succeed, against its owner's wish.
  if (stats) fs.accessSync(target, fs.constants.W_OK);
  else fs.mkdirSync(dirname(target), { recursive: true });
  const isReplaced = (!stats || stats.nlink <= 1) && replace(target, content, stats);
  if (!isReplaced) overwrite(target, Buffer.from(content));
}

function temporaryBeside(target: string): string {
  return join(dirname(target), `.${basename(target).slice(0, 100)}.${process.pid}-${written++}.tmp`);
}

/** False, with nothing changed, where a new file cannot have the old one's owner. */
function replace(target: string, content: string | Buffer, old: fs.Stats | undefined): boolean {
  const draft = temporaryBeside(target);
  try {
    fs.writeFileSync(draft, content, { mode: old && 0o600 });
    if (old && !tryToGiveOwner(draft, old)) return false;
    if (old) fs.chmodSync(draft, old.mode);
    fs.renameSync(draft, target);
    return true;
  } finally {
    fs.rmSync(draft, { force: true });
  }
}

function tryToGiveOwner(draft: string, { uid, gid }: fs.Stats): boolean {
  const own = fs.statSync(draft);
  try {
    if (own.uid !== uid || own.gid !== gid) fs.chownSync(draft, uid, gid);
    return true;
  } catch {
    return false;
  }
}

/** A copy of the old content lies beside the file until the new one is whole, in case the process is killed. */
function overwrite(target: string, content: Buffer): void {
  const old = fs.readFileSync(target);
  const copy = temporaryBeside(target);
  let isDamaged = false;
  try {
    fs.writeFileSync(copy, old, { mode: 0o600 });
    isDamaged = true;
    try {
      writeInPlace(target, content);
    } catch (error) {
      writeInPlace(target, old);
      isDamaged = false;
      throw error;
    }
    isDamaged = false;
  } catch (error) {
    throw isDamaged ? new Error(`${causeOf(error)}; its old content is in ${basename(copy)}`, { cause: error }) : error;
  } finally {
    if (!isDamaged) fs.rmSync(copy, { force: true });
  }
}

/** It truncates last, so that on a full disk the old content still has its room. */
function writeInPlace(target: string, content: Buffer): void {
  fs.writeFileSync(target, content, { flag: 'r+' });
  fs.truncateSync(target, content.length);
}

/** Whether writing there, through any links on the way, stays inside the root. */
export function staysInside(root: string, path: string): boolean {
  let existing = join(root, path);
  while (!fs.lstatSync(existing, { throwIfNoEntry: false })) existing = dirname(existing);
  if (!fs.existsSync(existing)) return false;
  return join(fs.realpathSync(existing), '/').startsWith(join(fs.realpathSync(root), '/'));
}

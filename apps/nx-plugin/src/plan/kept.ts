import fs from 'node:fs';
import { join } from 'node:path';
import { digestOf, FileSystem, Repository, writeAtomically, type Observed } from '@agentlint/engine';
import { dataFolderOf, readJson } from '../nx-data';

type Stamp = readonly [changed: number, modified: number, size: number, inode: number];

interface Kept<T> {
  readonly key: string;
  readonly files: readonly (readonly [path: string, stamp: Stamp])[];
  /** With a digest of the entries, so that a temporary file that came and went costs one listing. */
  readonly folders: readonly (readonly [path: string, stamp: Stamp, listing: string])[];
  /** Git's answers, and the state of its index when they were last confirmed. */
  readonly git?: { readonly answers: readonly (readonly [string, string])[]; readonly index: string };
  readonly value: T;
}

/** An answer under the same key, since which these files have changed and no folder's entries have. */
export interface Earlier<T> {
  readonly value: T;
  readonly changed: readonly string[];
}

const ABSENT: Stamp = [-1, 0, 0, 0];
/** Equal to no stamp, so that the next run looks again. */
const UNTRUSTED: Stamp = [-2, 0, 0, 0];

/**
 * Keeps an answer between Nx commands, for as long as the key and all that was looked at stay the same. Nothing is
 * kept where Nx has no data folder yet, or it cannot be written.
 */
export async function kept<T>(
  root: string,
  name: string,
  key: string,
  compute: (observed: Observed, earlier?: Earlier<T>) => Promise<T>,
): Promise<T> {
  const file = join(dataFolderOf(root), `agentlint-${name}.json`);
  const stored = readJson<Kept<T>>(file);
  const index = new Repository(root).indexStamp;
  const before = stored?.key === key && hasSameFolders(root, stored) && gitConfirms(root, stored) ? stored : undefined;
  const changed = changedFiles(root, before);
  if (before && changed.length === 0) {
    if (before.git && before.git.index !== index) save(file, { ...before, git: { ...before.git, index } });
    return before.value;
  }

  const started = diskTime(`${file}.clock`);
  const answers = new Map(before?.git?.answers);
  const observed: Observed = { files: new Set(changed), folders: new Map(), git: { answers, sources: new Set() } };
  const value = await compute(observed, before && { value: before.value, changed });
  if (started === undefined) return value;

  const stampNow = (path: string, stat: Stat): Stamp => {
    const stamp = stampOf(root, path, stat);
    // What changed in the same tick of the disk's clock may have changed after it was read.
    return stamp[0] >= started ? UNTRUSTED : stamp;
  };
  // Parts of the earlier answer may live on, so what was seen then must stay on record as it was.
  const files = new Map(before?.files);
  for (const path of changed) files.delete(path);
  for (const path of observed.files) if (!files.has(path)) files.set(path, stampNow(path, fs.lstatSync));
  const folders = new Map(before?.folders.map((folder) => [folder[0], folder]));
  for (const [path, entries] of observed.folders) {
    const listing = digestOfListing(entries);
    const moved = (folders.get(path)?.[2] ?? listing) !== listing;
    folders.set(path, moved ? [path, UNTRUSTED, 'changed meanwhile'] : [path, stampNow(path, fs.statSync), listing]);
  }
  const git = answers.size > 0 ? { answers: [...answers], index } : undefined;
  save(file, { key, files: [...files], folders: [...folders.values()], git, value });
  return value;
}

function save(file: string, record: Kept<unknown>): void {
  try {
    writeAtomically(file, JSON.stringify(record));
  } catch {
    // The next run works it out again.
  }
}

function gitConfirms(root: string, { git }: Kept<unknown>): boolean {
  return !git || Repository.confirms(root, git.answers, git.index);
}

function hasSameFolders(root: string, { folders }: Kept<unknown>): boolean {
  return folders.every(
    ({ 0: path, 1: stamp, 2: listing }) => holds(stamp, root, path, fs.statSync) || listingNow(root, path) === listing,
  );
}

function changedFiles(root: string, before: Kept<unknown> | undefined): string[] {
  const changed = before?.files.filter(({ 0: path, 1: stamp }) => !holds(stamp, root, path, fs.lstatSync));
  return changed?.map(([path]) => path) ?? [];
}

type Stat = (path: string, options: { throwIfNoEntry: false }) => fs.Stats | undefined;

function holds(stamp: Stamp, root: string, path: string, stat: Stat): boolean {
  return stampOf(root, path, stat).every((number, index) => number === stamp[index]);
}

/** The change time moves with the content, the mode and a rename, and no program can set it back. */
function stampOf(root: string, path: string, stat: Stat): Stamp {
  try {
    const stats = stat(pathIn(root, path), { throwIfNoEntry: false });
    if (stats) return [stats.ctimeMs, stats.mtimeMs, stats.size, stats.ino];
  } catch {
    // As good as absent.
  }
  return ABSENT;
}

/** `resolve` would take as long as the `stat` that follows. */
function pathIn(root: string, path: string): string {
  return /^([A-Za-z]:)?[\\/]/.test(path) ? path : `${root}/${path}`;
}

function digestOfListing(entries: ReadonlyMap<string, string>): string {
  return digestOf(
    [...entries]
      .map((entry) => entry.join(':'))
      .sort()
      .join('/'),
  ).slice(0, 12);
}

function listingNow(root: string, folder: string): string | undefined {
  try {
    return digestOfListing(new FileSystem(root).list(folder));
  } catch {
    return undefined;
  }
}

/** Now, by the clock and the precision that the disk stamps files with. */
function diskTime(file: string): number | undefined {
  try {
    fs.writeFileSync(file, '\n');
    return fs.statSync(file).ctimeMs;
  } catch {
    return undefined;
  }
}

import fs from 'node:fs';
import { join } from 'node:path';
import { digestOf, Disk, writeAtomically, type Observed } from '@agentlint/engine';
import { dataFolderOf, readJson } from '../nx-data';

/** Paths and, in the same order, how each looked. */
interface Stamps {
  readonly paths: readonly string[];
  readonly stamps: readonly number[];
}

interface Kept<T> {
  readonly key: string;
  readonly files: Stamps;
  readonly folders: Stamps;
  /** A digest of each folder's entries, so that a temporary file that came and went costs one listing. */
  readonly listings: readonly string[];
  readonly value: T;
}

const ABSENT = -1;
/** Equal to no stamp, so that the next run looks again. */
const UNTRUSTED = -2;
const NUMBERS_PER_STAMP = 4;

/**
 * Keeps an answer between Nx commands, for as long as the key and all that was looked at stay the same. Nothing is
 * kept where Nx has no data folder yet, or it cannot be written.
 */
export async function kept<T>(
  root: string,
  name: string,
  key: string,
  compute: (observed: Observed) => Promise<T>,
): Promise<T> {
  const file = join(dataFolderOf(root), `agentlint-${name}.json`);
  const before = readJson<Kept<T>>(file);
  if (before?.key === key && stillHolds(root, before)) return before.value;

  const started = diskTime(`${file}.clock`);
  const observed: Observed = { files: new Set(), folders: new Map() };
  const value = await compute(observed);
  if (started === undefined) return value;

  const record: Kept<T> = {
    key,
    files: stampsOf(root, observed.files, fs.lstatSync, started),
    folders: stampsOf(root, observed.folders.keys(), fs.statSync, started),
    listings: [...observed.folders.values()].map(digestOfListing),
    value,
  };
  try {
    writeAtomically(file, JSON.stringify(record));
  } catch {
    // The next run works it out again.
  }
  return value;
}

function stillHolds(root: string, { files, folders, listings }: Kept<unknown>): boolean {
  const same = (path: string, index: number, { stamps }: Stamps, stat: Stat): boolean =>
    stampOf(pathIn(root, path), stat).every((number, offset) => number === stamps[index * NUMBERS_PER_STAMP + offset]);
  return (
    files.paths.every((path, index) => same(path, index, files, fs.lstatSync)) &&
    folders.paths.every(
      (path, index) => same(path, index, folders, fs.statSync) || listingNow(root, path) === listings[index],
    )
  );
}

type Stat = (path: string, options: { throwIfNoEntry: false }) => fs.Stats | undefined;

function stampsOf(root: string, observed: Iterable<string>, stat: Stat, started: number): Stamps {
  const paths = [...observed];
  const stamps = paths.flatMap((path) => {
    const stamp = stampOf(pathIn(root, path), stat);
    // What changed in the same tick of the disk's clock may have changed after it was read.
    return stamp[0] >= started ? stamp.fill(UNTRUSTED) : stamp;
  });
  return { paths, stamps };
}

/** The change time moves with the content, the mode and a rename, and no program can set it back. */
function stampOf(path: string, stat: Stat): [number, number, number, number] {
  try {
    const stats = stat(path, { throwIfNoEntry: false });
    if (stats) return [stats.ctimeMs, stats.mtimeMs, stats.size, stats.ino];
  } catch {
    // As good as absent.
  }
  return [ABSENT, 0, 0, 0];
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
    return digestOfListing(new Disk(root).list(folder));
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

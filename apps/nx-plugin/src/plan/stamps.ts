import fs from 'node:fs';

/** Tells whether a file or a folder's entries changed. The change time moves with the content, the mode and a rename. */
export type Stamp = readonly [changed: number, modified: number, size: number, inode: number];

const LENGTH = 4;
const QUIET = { throwIfNoEntry: false } as const;
const ABSENT: Stamp = [-1, 0, 0, 0];
/** Equal to no stamp, so that the next run looks again. */
export const UNTRUSTED: Stamp = [-2, 0, 0, 0];

/** Paths with their stamps, in a form that is quick to store and to compare. A path is absolute, or from the root. */
export interface Stamps {
  readonly paths: readonly string[];
  readonly numbers: Float64Array;
}

export function packed(stamps: ReadonlyMap<string, Stamp>): Stamps {
  const numbers = new Float64Array(stamps.size * LENGTH);
  let index = 0;
  for (const stamp of stamps.values()) numbers.set(stamp, LENGTH * index++);
  return { paths: [...stamps.keys()], numbers };
}

export function unpacked({ paths, numbers }: Stamps): Map<string, Stamp> {
  const stampAt = (at: number): Stamp => [numbers[at], numbers[at + 1], numbers[at + 2], numbers[at + 3]] as Stamp;
  return new Map(paths.map((path, index) => [path, stampAt(index * LENGTH)]));
}

/** The indexes of the paths whose stamp is another now. */
export function outdated(root: string, { paths, numbers }: Stamps): number[] {
  const indexes: number[] = [];
  paths.forEach((path, index) => {
    const stamp = stampOf(root, path);
    const at = index * LENGTH;
    const isSame =
      stamp[0] === numbers[at] &&
      stamp[1] === numbers[at + 1] &&
      stamp[2] === numbers[at + 2] &&
      stamp[3] === numbers[at + 3];
    if (!isSame) indexes.push(index);
  });
  return indexes;
}

/** A symbolic link gets another stamp when it changes, and when its target does. */
export function stampOf(root: string, path: string): Stamp {
  // `resolve` would take as long as the `stat` that follows.
  const file = isAbsolute(path) ? path : `${root}/${path || '.'}`;
  try {
    const own = fs.lstatSync(file, QUIET);
    if (!own) return ABSENT;
    const { ctimeMs, mtimeMs, size, ino } = (own.isSymbolicLink() && targetOf(file)) || own;
    return [Math.max(own.ctimeMs, ctimeMs), mtimeMs, size, ino];
  } catch {
    return ABSENT;
  }
}

function targetOf(link: string): fs.Stats | undefined {
  return fs.existsSync(link) ? fs.statSync(link) : undefined;
}

export function isAbsolute(path: string): boolean {
  return /^([A-Za-z]:)?[\\/]/.test(path);
}

/** Now, by the clock and the precision that the disk stamps files with. Undefined where the file cannot be written. */
export function diskTime(file: string): number | undefined {
  try {
    fs.writeFileSync(file, '\n');
    return fs.statSync(file).ctimeMs;
  } catch {
    return undefined;
  }
}

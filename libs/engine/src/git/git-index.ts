import fs from 'node:fs';
import { compareText } from '../paths';
import type { GitFolders } from './folders';
import { indexFileOf, recordsOf, runGit } from './run';

export const MODES = { executable: '100755', link: '120000', submodule: '160000' } as const;

export interface IndexEntry {
  /** From the workspace root. */
  readonly path: string;
  /** A tag, the mode, the object's id and the stage, as git lists them. */
  readonly record: string;
}

export const modeOf = ({ record }: IndexEntry): string => record.slice(2, 8);
export const objectOf = ({ record }: IndexEntry): string => record.slice(9, record.indexOf(' ', 9));
export const isConflicted = ({ record }: IndexEntry): boolean => record.startsWith('M');
/** Git keeps it out of the working tree. */
export const isSkipped = ({ record }: IndexEntry): boolean => record.startsWith('S');

/** An editor opens a session for each keystroke, and a fix one for each pass. */
let latest: { readonly key: string; readonly index: GitIndex } | undefined;

/** The files that git tracks in the workspace. */
export class GitIndex {
  static readonly EMPTY = new GitIndex([]);

  /** Sorted by path, since a search costs less than a map of a large repository. */
  private constructor(
    readonly entries: readonly IndexEntry[],
    readonly complaint?: string,
  ) {}

  static read(folders: GitFolders): GitIndex {
    const stamp = indexStampOf(folders);
    if (stamp === '') return GitIndex.EMPTY;
    const key = `${folders.root}\0${stamp}`;
    if (latest?.key === key) return latest.index;
    const output = runGit(folders, ['ls-files', '--stage', '-t', '-z']);
    const records = recordsOf(output);
    if (!records) return new GitIndex([], output?.complaint);
    const entries = records.map((record) => ({ path: record.slice(record.indexOf('\t') + 1), record }));
    latest = { key, index: new GitIndex(entries.sort((a, b) => compareText(a.path, b.path))) };
    return latest.index;
  }

  get(path: string): IndexEntry | undefined {
    const entry = this.entries[this.firstFrom(path)];
    return entry?.path === path ? entry : undefined;
  }

  hasFileIn(folder: string): boolean {
    return this.entries[this.firstFrom(`${folder}/`)]?.path.startsWith(`${folder}/`) ?? false;
  }

  private firstFrom(path: string): number {
    let [low, high] = [0, this.entries.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if ((this.entries[middle] as IndexEntry).path < path) low = middle + 1;
      else high = middle;
    }
    return low;
  }
}

/** Changes whenever git writes its index. Empty while there is none. */
export function indexStampOf(folders: GitFolders): string {
  try {
    const { ino, size, ctimeNs, mtimeNs } = fs.statSync(indexFileOf(folders), { bigint: true });
    return [ino, size, ctimeNs, mtimeNs].join();
  } catch {
    return '';
  }
}

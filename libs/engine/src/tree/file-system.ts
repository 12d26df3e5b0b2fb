import fs from 'node:fs';
import { isAbsolute, relative, resolve, sep } from 'node:path';
import { MAX_FILE_BYTES } from '@agentlint/syntax';
import { causeOf, InputError } from '../failure';
import type { GitObserved } from '../git/repository';
import { isWithin, relativePath } from '../paths';
import { Recent } from '../recent';
import { contentOf, NO_ENTRIES, tooLarge, type Content, type EntryType } from './disk';
import { SharedListings } from './shared-listings';

/** Changes that are not on disk: an editor's unsaved text, or fixes not yet written. By real path. */
export type Overlay = Readonly<Record<string, Unsaved>>;

export interface Unsaved {
  readonly text?: string;
  readonly executable?: boolean;
  readonly saveAsUtf8?: boolean;
}

/** What a run looked at, so that whoever keeps its answer can tell when it may be out of date. */
export interface Observed {
  /** Each with its entries. */
  readonly folders: Map<string, ReadonlyMap<string, EntryType>>;
  readonly files: Set<string>;
  readonly git?: GitObserved;
}

const ABSENT = new Set(['ENOENT', 'ENOTDIR']);
// One buffer serves nearly every file, which spares each a `stat` and an allocation.
const scratch = Buffer.allocUnsafeSlow(256 * 1024);

/** The only code that reads the workspace from the file system. */
export class FileSystem {
  private readonly recent = new Recent<Content>();
  private readonly listings = new SharedListings();
  private readonly executableBits = new Map<string, boolean | undefined>();
  private readonly overlay: ReadonlyMap<string, Unsaved>;

  constructor(
    readonly root: string,
    overlay: Overlay = {},
    protected readonly observed?: Observed,
  ) {
    this.overlay = new Map(Object.entries(overlay));
  }

  absolute(path: string): string {
    return isAbsolute(path) ? path : `${this.root}/${path}`;
  }

  fromAbsolute(absolute: string): string {
    return relative(this.root, absolute).replaceAll(sep, '/');
  }

  list(folder: string): ReadonlyMap<string, EntryType> {
    // Noted first, so that it is watched before it is read, and even where that fails.
    this.observed?.folders.set(folder, NO_ENTRIES);
    const saved = this.listSaved(folder);
    const entries = this.overlay.size > 0 ? this.withUnsaved(folder, saved) : saved;
    this.observed?.folders.set(folder, entries);
    return entries;
  }

  private listSaved(folder: string): ReadonlyMap<string, EntryType> {
    try {
      return this.listings.of(fs.readdirSync(this.absolute(folder), { withFileTypes: true }));
    } catch (error) {
      if (ABSENT.has((error as NodeJS.ErrnoException).code ?? '')) return NO_ENTRIES;
      throw unreadable(folder || '.', error);
    }
  }

  private withUnsaved(folder: string, saved: ReadonlyMap<string, EntryType>): ReadonlyMap<string, EntryType> {
    const entries = new Map(saved);
    for (const path of this.overlay.keys()) {
      const [name, deeper] = isWithin(path, folder) ? relativePath(folder, path).split('/', 2) : [];
      if (name && !entries.has(name)) entries.set(name, deeper === undefined ? 'file' : 'folder');
    }
    return entries;
  }

  read(path: string): Content {
    const known = this.recent.get(path);
    if (known) return known;
    this.observed?.files.add(path);
    return this.recent.add(path, this.readAfresh(path));
  }

  forget(): void {
    this.recent.clear();
  }

  private readAfresh(path: string): Content {
    const { text, saveAsUtf8 } = this.overlay.get(path) ?? {};
    if (text === undefined) return this.readSaved(path);
    // Unsaved text keeps the encoding that the file will be saved in.
    const saved = !saveAsUtf8 && fs.existsSync(this.absolute(path)) ? this.readSaved(path) : undefined;
    const bytes = Buffer.byteLength(text);
    const encoding = saved && saved.encoding !== 'binary' ? saved.encoding : 'utf-8';
    return { text: bytes > MAX_FILE_BYTES ? '' : text, bytes, encoding, bom: saved?.bom ?? false };
  }

  isFile(path: string): boolean {
    return fs.statSync(this.absolute(path), { throwIfNoEntry: false })?.isFile() ?? false;
  }

  linkTarget(path: string): string {
    this.observed?.files.add(path);
    return this.fromLinkFolder(path, fs.readlinkSync(this.absolute(path)));
  }

  /** A link's target as written, but an absolute one is made relative to the link's folder. */
  fromLinkFolder(path: string, target: string): string {
    return (isAbsolute(target) ? relative(resolve(this.root, path, '..'), target) : target).replaceAll(sep, '/');
  }

  /** Undefined where neither the disk nor git can tell. */
  isExecutable(path: string): boolean | undefined {
    this.observed?.files.add(path);
    if (this.overlay.get(path)?.executable) return true;
    if (!this.executableBits.has(path)) this.executableBits.set(path, this.savedExecutableBit(path));
    return this.executableBits.get(path);
  }

  protected savedExecutableBit(path: string): boolean | undefined {
    const stats = fs.statSync(this.absolute(path), { throwIfNoEntry: false });
    // Git keeps the owner's bit alone.
    return stats && (stats.mode & 0o100) !== 0;
  }

  private readSaved(path: string): Content {
    let descriptor: number | undefined;
    try {
      descriptor = fs.openSync(this.absolute(path), fs.constants.O_RDONLY);
      const length = fs.readSync(descriptor, scratch, 0, scratch.length, 0);
      if (length < scratch.length) return contentOfScratch(length);
      const { size } = fs.fstatSync(descriptor);
      if (size > MAX_FILE_BYTES) return tooLarge(size);
      return contentOf(fs.readFileSync(descriptor));
    } catch (error) {
      throw unreadable(path, error);
    } finally {
      if (descriptor !== undefined) fs.closeSync(descriptor);
    }
  }
}

/** Most files are ASCII, which needs no look at the encoding. */
function contentOfScratch(length: number): Content {
  const text = scratch.toString('utf8', 0, length);
  const isAscii = text.length === length && !text.includes('\0') && !text.includes('\uFFFD');
  return isAscii ? { text, encoding: 'utf-8', bom: false, bytes: length } : contentOf(scratch.subarray(0, length));
}

function unreadable(file: string, error: unknown): InputError {
  return new InputError({ file, message: `cannot be read: ${causeOf(error)}` });
}

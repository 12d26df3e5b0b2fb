import fs from 'node:fs';
import { InputError } from '../failure';
import { modeOf, MODES, type IndexEntry } from '../git/git-index';
import { Repository } from '../git/repository';
import type { SetupReading } from '../git/setup';
import { uncommittedFiles } from '../git/uncommitted';
import { childOf } from '../paths';
import { contentWithinLimit, NO_ENTRIES, type Content, type Disk, type EntryType } from './disk';
import { FileSystem, type Observed, type Overlay } from './file-system';
import { listingsOf, type Listings } from './listings';

export const NOT_CHECKED_OUT = 'outside the sparse checkout';

/** Thrown for a file that is neither on disk nor fetched. A rule that needs it has nothing to say. */
export class NotFetchedError extends InputError {
  constructor(file: string) {
    super({ file, message: `is ${NOT_CHECKED_OUT}, and git has not fetched it. Add it to the checkout.` });
  }
}

/** The file system, with what git knows in place of what this clone lacks: files left out, symbolic links and modes. */
export class Checkout extends FileSystem implements Disk {
  readonly git: Repository;
  /** What git holds in each folder that a sparse checkout leaves out, wholly or in part. */
  private skippedListings: Listings | undefined;
  /** Of the folders listed so far. */
  private readonly absent = new Set<string>();

  constructor(root: string, overlay?: Overlay, observed?: Observed, gitSetup?: SetupReading) {
    super(root, overlay, observed);
    this.git = new Repository(root, observed?.git, gitSetup);
  }

  override list(folder: string): ReadonlyMap<string, EntryType> {
    const onDisk = this.isAbsent(folder) ? NO_ENTRIES : super.list(folder);
    const { linksAsText, skipped } = this.git;
    if (linksAsText.size + skipped.size === 0) return onDisk;
    const entries = new Map(onDisk);
    for (const [name, type] of onDisk) {
      if (type === 'file' && linksAsText.has(childOf(folder, name))) entries.set(name, 'link');
    }
    this.skippedListings ??= listingsOf(skipped, entryTypeOf);
    for (const [name, type] of this.skippedListings.get(folder) ?? []) {
      if (entries.has(name)) continue;
      entries.set(name, type);
      this.absent.add(childOf(folder, name));
    }
    return entries;
  }

  isAbsent(path: string): boolean {
    return this.absent.size > 0 && this.absent.has(path);
  }

  override read(path: string): Content {
    const entry = this.isAbsent(path) && this.git.skipped.get(path);
    if (!entry) return super.read(path);
    const stored = this.git.contentOfSkipped(entry);
    if (!stored) throw new NotFetchedError(path);
    return contentWithinLimit(stored);
  }

  override linkTarget(path: string): string {
    if (this.isAbsent(path)) return this.read(path).text;
    // An editor may hold unsaved text for the file, which is no link yet.
    return this.isLinkAsText(path)
      ? new FileSystem(this.root, {}, this.observed).read(path).text
      : super.linkTarget(path);
  }

  isLinkAsText(path: string): boolean {
    return (
      this.git.linksAsText.has(path) && fs.lstatSync(this.absolute(path), { throwIfNoEntry: false })?.isFile() === true
    );
  }

  uncommitted(folder: string): readonly string[] | undefined {
    return uncommittedFiles(this.root, folder);
  }

  protected override savedExecutableBit(path: string): boolean | undefined {
    return this.git.holdsModes || this.isAbsent(path) ? this.git.isExecutable(path) : super.savedExecutableBit(path);
  }
}

function entryTypeOf(entry: IndexEntry): EntryType {
  const mode = modeOf(entry);
  return mode === MODES.link ? 'link' : mode === MODES.submodule ? 'folder' : 'file';
}

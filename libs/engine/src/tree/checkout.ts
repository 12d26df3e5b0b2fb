import fs from 'node:fs';
import { MAX_FILE_BYTES } from '@agentlint/syntax';
import { InputError } from '../failure';
import { modeOf, MODES, type IndexEntry } from '../git/git-index';
import { Repository } from '../git/repository';
import { childOf, nameOf, parentOf } from '../paths';
import { contentOf, Disk, tooLarge, type Content, type EntryType, type Observed, type Overlay } from './disk';

export const NOT_CHECKED_OUT = 'outside the sparse checkout';

/** Thrown for a file that is neither on disk nor fetched. A rule that needs it has nothing to say. */
export class NotFetchedError extends InputError {
  constructor(file: string) {
    super({ file, message: `is ${NOT_CHECKED_OUT}, and git has not fetched it. Add it to the checkout.` });
  }
}

/** The disk, with what git knows in place of what this clone lacks: files left out, symbolic links and modes. */
export class Checkout extends Disk {
  readonly git: Repository;
  /** What git holds in each folder that a sparse checkout leaves out, wholly or in part. */
  private skippedListings: Map<string, Map<string, EntryType>> | undefined;
  /** Of the folders listed so far. */
  private readonly absent = new Set<string>();

  constructor(root: string, overlay?: Overlay, observed?: Observed) {
    super(root, overlay, observed);
    this.git = new Repository(root, observed?.git);
  }

  override list(folder: string): Map<string, EntryType> {
    const onDisk = this.isAbsent(folder) ? new Map<string, EntryType>() : super.list(folder);
    const { linksAsText, skipped } = this.git;
    if (linksAsText.size + skipped.size === 0) return onDisk;
    const entries = new Map(onDisk);
    for (const [name, type] of onDisk) {
      if (type === 'file' && linksAsText.has(childOf(folder, name))) entries.set(name, 'link');
    }
    for (const [name, type] of (this.skippedListings ??= listingsOf(skipped.values())).get(folder) ?? []) {
      if (entries.has(name)) continue;
      entries.set(name, type);
      this.absent.add(childOf(folder, name));
    }
    return entries;
  }

  /** Whether a listed file or folder is in git alone. */
  isAbsent(path: string): boolean {
    return this.absent.size > 0 && this.absent.has(path);
  }

  override read(path: string): Content {
    const entry = this.isAbsent(path) && this.git.skipped.get(path);
    if (!entry) return super.read(path);
    const stored = this.git.contentOfSkipped(entry);
    if (!stored) throw new NotFetchedError(path);
    return stored.length > MAX_FILE_BYTES ? tooLarge(stored.length) : contentOf(stored);
  }

  override linkTarget(path: string): string {
    if (this.isAbsent(path)) return this.read(path).text;
    // An editor may hold unsaved text for the file, which is no link yet.
    return this.isLinkAsText(path) ? new Disk(this.root, {}, this.observed).read(path).text : super.linkTarget(path);
  }

  /** Whether a symbolic link lies here as a text file that holds its target. */
  isLinkAsText(path: string): boolean {
    return (
      this.git.linksAsText.has(path) && fs.lstatSync(this.absolute(path), { throwIfNoEntry: false })?.isFile() === true
    );
  }

  protected override savedExecutableBit(path: string): boolean | undefined {
    return this.git.holdsModes || this.isAbsent(path) ? this.git.isExecutable(path) : super.savedExecutableBit(path);
  }
}

function listingsOf(entries: Iterable<IndexEntry>): Map<string, Map<string, EntryType>> {
  const listings = new Map<string, Map<string, EntryType>>();
  const add = (path: string, type: EntryType): void => {
    const folder = parentOf(path);
    const listing = listings.get(folder);
    if (listing) return void listing.set(nameOf(path), type);
    listings.set(folder, new Map([[nameOf(path), type]]));
    if (folder !== '') add(folder, 'folder');
  };
  for (const entry of entries) {
    const mode = modeOf(entry);
    add(entry.path, mode === MODES.link ? 'link' : mode === MODES.submodule ? 'folder' : 'file');
  }
  return listings;
}

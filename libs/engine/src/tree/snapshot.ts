import { InputError } from '../failure';
import { WITHOUT_GIT } from '../git/setup';
import { leavesWorkspace } from '../paths';
import { Recent } from '../recent';
import { contentWithinLimit, type Content, type Disk, type EntryType, type GitFacts } from './disk';
import { FileSystem } from './file-system';
import { changedListings, listingsOf, type Listings } from './listings';

/** A file or a symbolic link, as a git tree has them. */
export interface SnapshotEntry {
  readonly type: 'file' | 'executable' | 'link';
  /** For a link, its target. Called only for what is read. */
  bytes(): Buffer;
}

const entryTypeOf = ({ type }: SnapshotEntry): EntryType => (type === 'link' ? type : 'file');

/** A tree that is not checked out, such as a commit's. It tracks all that it holds, so no .gitignore hides any of that. */
export class Snapshot implements Disk {
  readonly git: GitFacts;
  private readonly recent = new Recent<Content>();
  /** For what a config may extend and no commit holds: installed packages, and files outside the workspace. */
  private readonly installed: FileSystem;

  constructor(
    readonly root: string,
    private readonly entries: ReadonlyMap<string, SnapshotEntry>,
    private readonly listings: Listings = listingsOf(entries, entryTypeOf),
    private readonly unlisted: readonly string[] = [],
  ) {
    this.installed = new FileSystem(root);
    this.git = {
      setup: WITHOUT_GIT,
      failure: undefined,
      skipped: new Map(),
      tracks: (path) => entries.has(path),
      tracksFileIn: (folder) => this.listings.has(folder),
      crlfCause: () => 'file',
    };
  }

  /** Another tree, which differs from this one at most in these paths. */
  changedTo(entries: ReadonlyMap<string, SnapshotEntry>, changed: readonly string[]): Snapshot {
    const types = new Map<string, EntryType | undefined>();
    for (const path of changed) {
      const entry = entries.get(path);
      if (entry || this.entries.has(path)) types.set(path, entry && entryTypeOf(entry));
    }
    return new Snapshot(this.root, entries, changedListings(this.listings, types));
  }

  /** The same tree, in which no folder lists a file of these names. */
  without(names: readonly string[]): Snapshot {
    return new Snapshot(this.root, this.entries, this.listings, names);
  }

  absolute(path: string): string {
    return this.installed.absolute(path);
  }

  fromAbsolute(absolute: string): string {
    return this.installed.fromAbsolute(absolute);
  }

  list(folder: string): ReadonlyMap<string, EntryType> {
    const listing = this.listings.get(folder) ?? new Map<string, EntryType>();
    if (!this.unlisted.some((name) => listing.has(name))) return listing;
    return new Map([...listing].filter(([name, type]) => type === 'folder' || !this.unlisted.includes(name)));
  }

  read(path: string): Content {
    const entry = this.entries.get(path);
    if (entry) return this.recent.get(path) ?? this.recent.add(path, contentWithinLimit(entry.bytes()));
    if (leavesWorkspace(path) || path.split('/').includes('node_modules')) return this.installed.read(path);
    throw new InputError({ file: path, message: 'cannot be read: this tree has no such file' });
  }

  isFile(path: string): boolean {
    return this.entries.has(path) && this.entries.get(path)?.type !== 'link';
  }

  linkTarget(path: string): string {
    return this.installed.fromLinkFolder(path, this.read(path).text);
  }

  isExecutable(path: string): boolean | undefined {
    const entry = this.entries.get(path);
    return entry && entry.type === 'executable';
  }

  isAbsent(): boolean {
    return false;
  }

  isLinkAsText(): boolean {
    return false;
  }

  uncommitted(): readonly string[] {
    return [];
  }
}

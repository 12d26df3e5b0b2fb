import { foldersUp, nameOf, parentOf, type Content, type Disk } from '@agentlint/engine';

type Listing = ReturnType<Disk['list']>;

/** A new text, or a new link's target. */
export type Planned = { readonly text: string } | { readonly link: string };

/** A disk as it would be with some files and links added. It lists each real folder once, for all its sessions. */
export class PlannedDisk implements Disk {
  readonly root: string;
  readonly git: Disk['git'];

  constructor(
    readonly saved: Disk,
    readonly planned: ReadonlyMap<string, Planned> = new Map(),
    private readonly listings = new Map<string, Listing>(),
    private readonly changedListings: ReadonlyMap<string, Listing> = new Map(),
  ) {
    this.root = saved.root;
    this.git = saved.git;
  }

  with(path: string, planned: Planned): PlannedDisk {
    const changed = new Map(this.changedListings);
    for (const one of foldersUp(path).slice(0, -1)) {
      const listing = this.list(parentOf(one));
      if (listing.has(nameOf(one))) break;
      const type = one !== path ? 'folder' : 'link' in planned ? 'link' : 'file';
      changed.set(parentOf(one), new Map(listing).set(nameOf(one), type));
    }
    return new PlannedDisk(this.saved, new Map(this.planned).set(path, planned), this.listings, changed);
  }

  list(folder: string): Listing {
    const known = this.changedListings.get(folder) ?? this.listings.get(folder);
    if (known) return known;
    const listing = this.saved.list(folder);
    this.listings.set(folder, listing);
    return listing;
  }

  read(path: string): Content {
    const planned = this.planned.get(path);
    if (!planned || 'link' in planned) return this.saved.read(path);
    const bom = this.saved.isFile(path) && this.saved.read(path).bom;
    return { text: planned.text, bytes: Buffer.byteLength(planned.text), encoding: 'utf-8', bom };
  }

  isFile(path: string): boolean {
    const planned = this.planned.get(path);
    return planned ? 'text' in planned : this.saved.isFile(path);
  }

  linkTarget(path: string): string {
    const planned = this.planned.get(path);
    return planned && 'link' in planned ? planned.link : this.saved.linkTarget(path);
  }

  absolute = (path: string): string => this.saved.absolute(path);
  fromAbsolute = (absolute: string): string => this.saved.fromAbsolute(absolute);
  isExecutable = (path: string): boolean | undefined => this.saved.isExecutable(path);
  isAbsent = (path: string): boolean => this.saved.isAbsent(path);
  isLinkAsText = (path: string): boolean => this.saved.isLinkAsText(path);
  uncommitted = (folder: string): readonly string[] | undefined => this.saved.uncommitted(folder);
}

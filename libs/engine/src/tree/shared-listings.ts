import type { Dirent } from 'node:fs';
import type { EntryType } from './disk';

type Listing = ReadonlyMap<string, EntryType>;

const MOST_KEPT = 256;

/** Projects are laid out alike, so folders with the same entries get one listing, which spares the garbage collector. */
export class SharedListings {
  /** The latest for each first name. */
  private readonly latest = new Map<string | undefined, { readonly listed: Dirent[]; readonly listing: Listing }>();

  of(listed: Dirent[]): Listing {
    const first = listed[0]?.name;
    const known = this.latest.get(first);
    if (known && areSame(known.listed, listed)) return known.listing;
    const listing = new Map<string, EntryType>();
    for (const entry of listed) listing.set(entry.name, typeOf(entry));
    if (this.latest.size >= MOST_KEPT) this.latest.clear();
    this.latest.set(first, { listed, listing });
    return listing;
  }
}

function areSame(these: readonly Dirent[], those: readonly Dirent[]): boolean {
  return (
    these.length === those.length &&
    these.every((one, at) => one.name === those[at]?.name && typeOf(one) === typeOf(those[at]))
  );
}

function typeOf(entry: Dirent): EntryType {
  if (entry.isFile()) return 'file';
  if (entry.isDirectory()) return 'folder';
  return entry.isSymbolicLink() ? 'link' : 'special';
}

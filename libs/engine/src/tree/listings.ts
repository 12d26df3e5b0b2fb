import { nameOf, parentOf } from '../paths';
import type { EntryType } from './disk';

/** The entries of each folder, by its path. */
export type Listings = ReadonlyMap<string, ReadonlyMap<string, EntryType>>;

/** Git names only files. This adds the folders that lead to them. */
export function listingsOf<T>(entries: ReadonlyMap<string, T>, typeOf: (entry: T) => EntryType): Listings {
  const listings = new Map<string, Map<string, EntryType>>();
  const add = (path: string, type: EntryType): void => {
    const slash = path.lastIndexOf('/');
    const folder = slash < 0 ? '' : path.slice(0, slash);
    let listing = listings.get(folder);
    if (!listing) {
      listings.set(folder, (listing = new Map()));
      if (folder !== '') add(folder, 'folder');
    }
    listing.set(path.slice(slash + 1), type);
  };
  entries.forEach((entry, path) => add(path, typeOf(entry)));
  return listings;
}

/** After some files have come, changed their type or, without one, gone. The other folders' listings are shared. */
export function changedListings(before: Listings, types: ReadonlyMap<string, EntryType | undefined>): Listings {
  const listings = new Map(before);
  const copies = new Map<string, Map<string, EntryType>>();
  const put = (path: string, type: EntryType | undefined): void => {
    const folder = parentOf(path);
    const listing = copies.get(folder) ?? new Map(before.get(folder));
    copies.set(folder, listing);
    if (type) listing.set(nameOf(path), type);
    else listing.delete(nameOf(path));
    if (listing.size > 0) listings.set(folder, listing);
    else listings.delete(folder);
    // A link on disk may stand where git still has a folder, and it is what the tools see.
    if (folder !== '' && !types.get(folder)) put(folder, listing.size > 0 ? 'folder' : undefined);
  };
  // A file may take the name of a folder that has gone, or the other way round.
  for (const [path, type] of types) if (!type) put(path, undefined);
  for (const [path, type] of types) if (type) put(path, type);
  return listings;
}

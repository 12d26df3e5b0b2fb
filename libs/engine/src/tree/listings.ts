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

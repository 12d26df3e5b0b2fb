import { nameOf, parentOf } from '../paths';
import type { EntryType } from './disk';

/** The entries of each folder, by its path. */
export type Listings = ReadonlyMap<string, ReadonlyMap<string, EntryType>>;

/** Git names only files. This adds the folders that lead to them. */
export function listingsOf(entries: Iterable<readonly [path: string, type: EntryType]>): Listings {
  const listings = new Map<string, Map<string, EntryType>>();
  const add = (path: string, type: EntryType): void => {
    const folder = parentOf(path);
    const listing = listings.get(folder);
    if (listing) return void listing.set(nameOf(path), type);
    listings.set(folder, new Map([[nameOf(path), type]]));
    if (folder !== '') add(folder, 'folder');
  };
  for (const [path, type] of entries) add(path, type);
  return listings;
}

import fs from 'node:fs';
import { join } from 'node:path';

const folded = (name: string): string => name.normalize().toLowerCase();

/** Windows and macOS find `claude.md` where the file is `CLAUDE.md`, but only the true name tells what a file is. */
export class DiskSpelling {
  private readonly listings = new Map<string, ReadonlySet<string>>();

  /** An existing path from `folder`, with each name as its folder lists it. Links are not resolved. */
  of(folder: string, path: string): string {
    return path
      .split('/')
      .filter(Boolean)
      .reduce((parent, name) => join(parent, this.nameIn(parent, name)), folder);
  }

  private nameIn(folder: string, name: string): string {
    let names = this.listings.get(folder);
    if (!names) this.listings.set(folder, (names = new Set(namesIn(folder))));
    return names.has(name) ? name : ([...names].find((one) => folded(one) === folded(name)) ?? name);
  }
}

function namesIn(folder: string): string[] {
  try {
    return fs.readdirSync(folder);
  } catch {
    // The search reports a folder that cannot be read.
    return [];
  }
}

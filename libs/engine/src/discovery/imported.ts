import type { Reference } from '../rule';
import { compareText } from '../paths';

/** A file that another one loads, and the kind to lint it as. */
export interface ImportedFile {
  /** After following symbolic links. */
  readonly path: string;
  readonly kind: string;
}

/** Finds the files that are linted for being imported, wherever they lie. */
export interface Imports {
  /** The kinds that can import. */
  readonly kinds: ReadonlySet<string>;
  /** Through any number of steps. */
  readonly of: Reference<readonly ImportedFile[]>;
}

export interface Imported extends ImportedFile {
  /** The linted file at which the imports start. */
  readonly by: string;
}

/** By path. The importer that sorts first stands for all, so the order in which threads met them does not matter. */
export function byImportedPath(all: readonly Imported[]): Map<string, Imported> {
  return new Map(all.toSorted((a, b) => compareText(b.by, a.by)).map((one) => [one.path, one]));
}

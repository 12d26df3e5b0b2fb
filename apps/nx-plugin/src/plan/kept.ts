import fs from 'node:fs';
import { join } from 'node:path';
import { deserialize, serialize } from 'node:v8';
import { nameOf, parentOf, Repository, writeAtomically, type Observed } from '@agentlint/engine';
import { dataFolderOf } from '../nx-data';
import { changesBetween, listingNow, listingOf, UNKNOWN } from './listings';
import { diskTime, isAbsolute, outdated, packed, stampOf, unpacked, UNTRUSTED } from './stamps';
import type { Stamp, Stamps } from './stamps';
import type { Change } from './types';

export interface Question {
  /** Of the record's file. */
  readonly name: string;
  /** Under another key, nothing of an earlier answer is of use. */
  readonly key: string;
}

/** What an answer can be built on. */
export interface Earlier<T> {
  readonly value: T;
  /** What its maker noted of how it came about, as JSON keeps it. */
  readonly notes: unknown;
  readonly changes: readonly Change[];
}

/** The making of an answer. It must look again at each changed path that it still depends on. */
export interface Renewal<T> {
  readonly observed: Observed;
  readonly earlier: Earlier<T> | undefined;
  keep(value: T, notes?: unknown): void;
}

interface Stored<T> {
  readonly key: string;
  readonly files: Stamps;
  readonly folders: Stamps;
  /** One for each folder, so that a temporary file that came and went costs one listing. */
  readonly listings: readonly string[];
  /** Git's answers, and the state of its index when they were last confirmed. */
  readonly git: { readonly answers: ReadonlyMap<string, string>; readonly index: string };
  readonly value: T;
  /** As JSON, since most runs need not read them. */
  readonly notes: string;
}

/**
 * An answer that is kept between Nx commands, with the state of all that was looked at for it. Nothing is kept where Nx
 * has no data folder yet, or it cannot be written.
 */
export class Kept<T> {
  /** Undefined unless the answer still holds. */
  readonly value: T | undefined;
  private readonly file: string;
  private readonly index: string;
  private readonly stored: Stored<T> | undefined;
  private readonly editedFiles: string[] = [];
  /** The present listing of each folder whose entries changed. */
  private readonly relisted = new Map<string, string>();
  private readonly changes: Change[] = [];

  constructor(
    private readonly root: string,
    private readonly question: Question,
  ) {
    this.file = join(dataFolderOf(root), `agentlint-${question.name}.bin`);
    this.index = new Repository(root).indexStamp;
    const stored = read<T>(this.file);
    if (stored?.key !== question.key || !Repository.confirms(root, stored.git.answers, stored.git.index)) return;
    this.compare(stored);
    // Nothing says which part of the answer depends on a file that goes by an absolute path.
    if (!this.editedFiles.some(isAbsolute)) this.stored = stored;
    if (this.changes.length > 0) return;
    this.value = stored.value;
    const { git } = stored;
    if (git.answers.size > 0 && git.index !== this.index) this.save({ ...stored, git: { ...git, index: this.index } });
  }

  /** Whether there is an answer, and something that it depends on has changed. */
  get isOutdated(): boolean {
    return this.changes.length > 0;
  }

  renew(): Renewal<T> {
    const { stored, changes } = this;
    const started = diskTime(`${this.file}.clock`);
    const answers = new Map(stored?.git.answers);
    const observed: Observed = { files: new Set(), folders: new Map(), git: { answers, sources: new Set() } };
    const stampNow = (path: string): Stamp => {
      const stamp = stampOf(this.root, path);
      // What changed in the same tick of the disk's clock may have changed after it was read.
      return stamp[0] >= (started ?? 0) ? UNTRUSTED : stamp;
    };
    const keep = (value: T, notes?: unknown): void => {
      if (started === undefined) return;
      this.save({
        key: this.question.key,
        files: this.filesAfter(observed, stampNow),
        ...this.foldersAfter(observed, stampNow),
        git: { answers, index: this.index },
        value,
        notes: JSON.stringify(notes ?? null),
      });
    };
    const earlier = stored && { value: stored.value, notes: JSON.parse(stored.notes) ?? undefined, changes };
    return { observed, earlier, keep };
  }

  private compare({ files, folders, listings }: Stored<T>): void {
    for (const index of outdated(this.root, folders)) {
      const [folder = '', before = UNKNOWN] = [folders.paths[index], listings[index]];
      const now = listingNow(this.root, folder);
      const changes = changesBetween(folder, before, now);
      if (changes.length > 0) this.relisted.set(folder, now);
      for (const change of changes) this.changes.push(change);
    }
    for (const index of outdated(this.root, files)) this.editedFiles.push(files.paths[index] ?? '');
    for (const path of this.editedFiles) this.changes.push({ path, what: 'content' });
  }

  /** Parts of the earlier answer live on, so what was seen then stays on record as it was. */
  private filesAfter({ files, folders }: Observed, stampNow: (path: string) => Stamp): Stamps {
    const stamps = this.stored ? unpacked(this.stored.files) : new Map<string, Stamp>();
    for (const path of this.editedFiles) stamps.delete(path);
    for (const path of files) {
      // The listing will show when such a file appears.
      const isKnownAbsent = !isAbsolute(path) && folders.get(parentOf(path))?.has(nameOf(path)) === false;
      if (!stamps.has(path) && !isKnownAbsent) stamps.set(path, stampNow(path));
    }
    return packed(stamps);
  }

  private foldersAfter(observed: Observed, stampNow: (path: string) => Stamp): Pick<Stored<T>, 'folders' | 'listings'> {
    const { stored, relisted } = this;
    const stamps = stored ? unpacked(stored.folders) : new Map<string, Stamp>();
    const listings = new Map(stored?.folders.paths.map((path, index) => [path, stored.listings[index] ?? UNKNOWN]));
    for (const folder of relisted.keys()) stamps.delete(folder);
    for (const [folder, entries] of observed.folders) {
      const listing = listingOf(entries);
      const compared = stored && (relisted.get(folder) ?? listings.get(folder));
      const hasMoved = (compared ?? listing) !== listing;
      stamps.set(folder, hasMoved ? UNTRUSTED : stampNow(folder));
      listings.set(folder, hasMoved ? UNKNOWN : listing);
    }
    return { folders: packed(stamps), listings: [...stamps.keys()].map((folder) => listings.get(folder) ?? UNKNOWN) };
  }

  private save(record: Stored<T>): void {
    try {
      writeAtomically(this.file, serialize(record));
    } catch {
      // The next run works it out again.
    }
  }
}

function read<T>(file: string): Stored<T> | undefined {
  try {
    return deserialize(fs.readFileSync(file)) as Stored<T>;
  } catch {
    return undefined;
  }
}

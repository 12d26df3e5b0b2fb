import type { Catalog } from '../catalog';
import type { Recorder } from '../footprint';
import type { Role, Subject } from '../kind';
import { compareText, foldersUp, isWithin, nameOf, parentOf } from '../paths';
import { byImportedPath, type Imported } from './imported';
import { testInputAround } from './test-input';
import { Walk, type Discovery, type PartialDiscovery, type WalkContext } from './walk';

/** What to lint, from the workspace root. */
export interface Selection {
  readonly folders?: readonly string[];
  /** Linted even when ignored. */
  readonly files?: readonly string[];
}

export interface FindOptions {
  /** Lints the ignored personal files too. */
  readonly local?: boolean;
  /** Skips an ignored file even when the selection names it. */
  readonly respectIgnores?: boolean;
  /** Looks for what imports a selected file only in the folders above it, which spares a search of the workspace. */
  readonly importersAbove?: boolean;
}

export interface FinderContext extends Omit<WalkContext, 'local' | 'imported'> {
  readonly catalog: Catalog;
  readonly recorder: Recorder;
  importsOf(subject: Subject): readonly Imported[];
  /** One of another session, so that the rest of the workspace loads no custom rule and fails no run. */
  apart(): Finder;
}

/** What a search found at the top of a tree, and the folders that it left below. */
export interface TopSearch {
  readonly found: Discovery;
  readonly folders: readonly string[];
}

/** The selected files that are imported. What a search by place made of them is not kept, since it lacks that role. */
export interface ImportedSearch {
  readonly late: Discovery;
  isKept(path: string): boolean;
}

export const WHOLE_WORKSPACE: Selection = { folders: [''] };

/** Finds the files to lint, by their place and by what imports them. Subjects come sorted by path. */
export class Finder {
  constructor(
    private readonly context: FinderContext,
    private readonly options: FindOptions,
  ) {}

  /** Nothing that the workspace holds makes this throw. */
  all(selection: Selection): Discovery {
    const found = this.byPlace(selection);
    return this.withImported(found, this.importsOf(found.subjects), selection);
  }

  /** Without the files that count only for being imported, so that no instructions need be read. */
  byPlace({ folders = [], files = [] }: Selection): Discovery {
    const found = this.search((walk) => {
      for (const folder of folders) walk.folder(folder);
      for (const file of files) walk.namedFile(file, this.options.respectIgnores);
    });
    this.addGitFailure(found);
    if (folders.length + files.length === 1) return found;
    const subjects = new Map(found.subjects.map((subject) => [subject.path, subject]));
    const skipped = new Map(found.skipped.filter(({ file }) => !subjects.has(file)).map((one) => [one.file, one]));
    return { ...found, subjects: [...subjects.values()], skipped: [...skipped.values()] };
  }

  /** The part of the workspace's search from this folder down to the borders. `withImported` completes the whole. */
  upTo(folder: string, borders: ReadonlySet<string>): PartialDiscovery {
    let reached: string[] = [];
    const found = this.search((walk) => (reached = walk.upTo(folder, borders)));
    const imports = this.importsOf(found.subjects);
    this.addGitFailure(found);
    return { ...found, imports, reached };
  }

  /** Adds the files that count for being imported. */
  withImported(found: Discovery, imports: readonly Imported[], selection = WHOLE_WORKSPACE): Discovery {
    const { late, isKept } = this.imported(selection, imports);
    const subjects = [...found.subjects.filter(({ path }) => isKept(path)), ...late.subjects];
    return {
      ...found,
      subjects: subjects.sort((a, b) => compareText(a.path, b.path)),
      skipped: [...found.skipped.filter(({ file }) => isKept(file)), ...late.skipped],
    };
  }

  /**
   * These files, the tools' files of each folder in or above `folders`, and what any of those import. It takes no
   * longer in a large workspace, since no other folder is searched.
   */
  around(files: readonly string[], folders: readonly string[]): Discovery {
    const found = this.search((walk) => {
      for (const file of files) walk.namedFile(file, this.options.respectIgnores);
      for (const folder of new Set(folders.flatMap(foldersUp))) walk.ownFiles(folder);
    });
    const imported = byImportedPath(this.importsOf(found.subjects));
    const late = this.search((walk) => imported.forEach(({ path }) => walk.fileBelow('', path)), imported);
    const subjects = new Map([...found.subjects, ...late.subjects].map((subject) => [subject.path, subject]));
    return { ...found, subjects: [...subjects.values()] };
  }

  /** The top of a single folder, and the folders left below it. Several paths may overlap, so they are searched whole. */
  top(selection: Selection): TopSearch {
    const [top, ...others] = selection.folders ?? [];
    // Other threads would not know that this test input was asked for.
    if (top === undefined || others.length > 0 || selection.files?.length || testInputAround(top) !== undefined) {
      return { found: this.byPlace(selection), folders: [] };
    }
    let folders: readonly string[] = [];
    const found = this.search((walk) => (folders = walk.topOf(top)));
    this.addGitFailure(found);
    return { found, folders };
  }

  /** Folders that `top` left for later. */
  below(folders: readonly string[]): Pick<Walk, 'found' | 'isPlain'> {
    for (const folder of folders) this.context.tree.folderAt(parentOf(folder)).listAhead(nameOf(folder));
    return this.walked((walk) => folders.forEach((folder) => walk.subfolder(folder)));
  }

  /** `inside` are the imports of the selected files. */
  imported(selection: Selection, inside: readonly Imported[]): ImportedSearch {
    const { folders = [], files = [] } = selection;
    const imported = byImportedPath([...inside, ...this.importsAround(selection)]);
    const late = this.search((walk) => {
      for (const path of imported.keys()) {
        const around = folders
          .filter((folder) => isWithin(path, folder))
          .sort()
          .at(-1);
        if (files.includes(path)) walk.namedFile(path, this.options.respectIgnores);
        else if (around !== undefined) walk.fileBelow(around, path);
      }
    }, imported);
    return { late, isKept: (path) => !imported.has(path) };
  }

  /** The subject that a search would make of this file by its place, if any. */
  subjectAt(path: string): Subject | undefined {
    return this.search((walk) => walk.fileBelow('', path)).subjects[0];
  }

  /** What a file at this path would be, ignored or not. */
  rolesAt(path: string): readonly Role[] {
    const { places } = this.context;
    return places.rolesOf(places.at(parentOf(path)), nameOf(path));
  }

  isHarnessFile(path: string): boolean {
    const { kinds } = this.context;
    return this.rolesAt(path).some(({ kind }) => !kinds.get(kind)?.pack && !kinds.get(kind)?.mistaken);
  }

  /** Adds nothing to a footprint. */
  search(steps: (walk: Walk) => void, imported?: WalkContext['imported']): Discovery {
    return this.walked(steps, imported).found;
  }

  private walked(steps: (walk: Walk) => void, imported?: WalkContext['imported']): Walk {
    const { tree, places, cascade, kinds, recorder } = this.context;
    const walk = new Walk({ tree, places, cascade, kinds, local: this.options.local ?? false, imported });
    recorder.aside(() => steps(walk));
    walk.found.subjects.sort((a, b) => compareText(a.path, b.path));
    return walk;
  }

  private importsOf(subjects: readonly Subject[]): Imported[] {
    return this.context.recorder.aside(() => subjects.flatMap((subject) => this.context.importsOf(subject)));
  }

  /** The imports of files that are not selected, where they can matter. */
  private importsAround({ folders = [], files = [] }: Selection): Imported[] {
    const { imports, kinds } = this.context.catalog;
    const unknown = [...folders, ...files.filter((path) => !this.isHarnessFile(path)).map(parentOf)];
    if (!imports || folders.includes('') || unknown.length === 0) return [];
    const other = this.context.apart();
    if (!this.options.importersAbove) return other.importsOf(other.byPlace(WHOLE_WORKSPACE).subjects);
    const patterns = kinds.flatMap(({ id, patterns, scope }) => (imports.kinds.has(id) && !scope ? patterns : []));
    const above = new Set(unknown.flatMap(foldersUp));
    return other.importsOf(other.search((walk) => above.forEach((folder) => walk.matching(folder, patterns))).subjects);
  }

  private addGitFailure({ failures }: Discovery): void {
    const { failure } = this.context.tree.disk.git;
    if (failure) failures.push(failure);
  }
}

import { CONFIG_FILE } from '../config/config';
import { submodulePathsIn } from '../git/submodules';
import { childOf, resolvePath } from '../paths';
import { NotFetchedError } from './checkout';
import { NO_ENTRIES, type Disk, type EntryType } from './disk';
import { GitIgnores } from './git-ignores';
import { GIT_IGNORE_FILE, HIDING_FILES, IgnoreFiles, NX_IGNORE_FILE, SKIPPING_FILES } from './ignore-files';

const NEVER_ENTERED = new Set(['node_modules', '.git']);
const SUBMODULES_FILE = '.gitmodules';
const NX_IGNORE_FILES = [NX_IGNORE_FILE];
const NO_SUBMODULES: readonly string[] = [];
const MOST_REMEMBERED = 16;

/** In any folder above a path, these decide whether the path is judged at all. */
export const VISIBILITY_FILES: readonly string[] = [...HIDING_FILES, SUBMODULES_FILE];
export const HIDDEN_FROM_NX = `ignored by ${NX_IGNORE_FILE}`;
export const NESTED_REPOSITORY = 'a nested repository';

/** Many folders share a listing. */
const sortedNames = new WeakMap<ReadonlyMap<string, EntryType>, readonly string[]>();

function sortedNamesOf(entries: ReadonlyMap<string, EntryType>): readonly string[] {
  let names = sortedNames.get(entries);
  if (!names) sortedNames.set(entries, (names = [...entries.keys()].sort()));
  return names;
}

/** The tree that a folder is part of. */
export interface FolderOwner {
  readonly disk: Disk;
  /** Filled with what is on disk, and is hidden by patterns from outside the workspace. */
  readonly excluded: Set<string>;
  /** Filled with each folder that `isPlain`, by path. */
  readonly plainFolders: Map<string, Folder>;
  /** The folder that a symbolic link leads to. */
  folderBehind(link: string): string | undefined;
}

/** One folder, listed at most once, with the ignore files in force in it. It need not exist. */
export class Folder {
  readonly entries: ReadonlyMap<string, EntryType>;
  /** Why nothing in here is judged, if so. */
  readonly hidden: string | undefined;
  /** It exists, and neither it nor a folder above it is hidden or a link. */
  readonly isPlain: boolean;
  /** Differs from `path` behind a symbolic link. */
  readonly realPath: string;
  /** The nearest folder from here up that has a config file, or else the root. */
  readonly configured: Folder;
  private readonly gitIgnores: GitIgnores;
  private readonly nxIgnores: IgnoreFiles;
  /** One that is not checked out is an empty folder, and must get the same answer as one that is. */
  private readonly submodules: readonly string[];
  private readonly skipping: IgnoreFiles;
  /** No ignore file or submodule has a say in here. */
  private readonly isOpen: boolean;
  /** The same few files are asked about again and again. */
  private visibleFiles: string[] | undefined = undefined;
  private children: Map<string, Folder> | undefined = undefined;

  constructor(
    private readonly tree: FolderOwner,
    readonly path = '',
    readonly parent?: Folder,
    name = '',
  ) {
    const type = parent ? parent.entries.get(name) : 'folder';
    const gitIgnores = parent ? parent.gitIgnores.entering(path) : GitIgnores.around(tree.disk.git);
    const hidden =
      parent && (parent.whyAlwaysHidden(name, true) ?? parent.unlessTracked(name, gitIgnores.whollyIgnoredBy));
    const below = !parent || parent.realPath === parent.path ? path : childOf(parent.realPath, name);
    this.realPath = (type === 'link' && !hidden ? tree.folderBehind(below) : undefined) ?? below;
    // What git ignores differs between clones, and may not even be readable.
    this.entries = !hidden && (type === 'folder' || type === 'link') ? tree.disk.list(this.realPath) : NO_ENTRIES;
    this.hidden = hidden ?? (parent && this.entries.has('.git') ? NESTED_REPOSITORY : undefined);
    this.isPlain = type === 'folder' && !this.hidden && (parent?.isPlain ?? true);
    this.gitIgnores = this.holds(GIT_IGNORE_FILE) ? gitIgnores.with(path, this.textOf(GIT_IGNORE_FILE)) : gitIgnores;
    this.nxIgnores = this.withOwn(parent?.nxIgnores, NX_IGNORE_FILES);
    this.skipping = this.withOwn(parent?.skipping, SKIPPING_FILES);
    this.submodules = parent?.submodules ?? NO_SUBMODULES;
    if (this.holds(SUBMODULES_FILE)) {
      const own = submodulePathsIn(this.textOf(SUBMODULES_FILE)).map((one) => resolvePath(path, one));
      this.submodules = [...this.submodules, ...own];
    }
    this.isOpen = !this.hidden && this.gitIgnores.isEmpty && this.nxIgnores.isEmpty && this.submodules.length === 0;
    this.configured = parent && !this.entries.has(CONFIG_FILE) ? parent.configured : this;
    if (this.isPlain) tree.plainFolders.set(path, this);
  }

  get names(): readonly string[] {
    return sortedNamesOf(this.entries);
  }

  child(name: string): Folder {
    let child = this.children?.get(name);
    if (!child) {
      child = new Folder(this.tree, childOf(this.path, name), this, name);
      (this.children ??= new Map()).set(name, child);
    }
    return child;
  }

  /** Lists all that is visible below. A search that follows is faster for not being broken up by system calls. */
  listAhead(name: string): void {
    try {
      const child = this.child(name);
      if (!child.hidden) child.entries.forEach((type, inner) => type === 'folder' && child.listAhead(inner));
    } catch {
      // The search meets the same failure, and reports it.
    }
  }

  whyHidden(name: string, isFolder: boolean): string | undefined {
    if (this.isOpen && !NEVER_ENTERED.has(name)) return undefined;
    if (!isFolder && this.visibleFiles?.includes(name)) return undefined;
    const reason =
      this.whyAlwaysHidden(name, isFolder) ?? this.unlessTracked(name, this.ignoredBy(this.gitIgnores, name, isFolder));
    if (reason || isFolder) return reason;
    if ((this.visibleFiles ??= []).length < MOST_REMEMBERED) this.visibleFiles.push(name);
    return undefined;
  }

  /** Whether the listings made so far show that nothing lies at this path. */
  surelyLacks(path: string): boolean {
    const slash = path.indexOf('/');
    if (slash < 0) return !this.entries.has(path);
    const name = path.slice(0, slash);
    const child = this.children?.get(name);
    return child?.isPlain && slash + 1 < path.length
      ? child.surelyLacks(path.slice(slash + 1))
      : !this.entries.has(name);
  }

  /** Whether a sparse checkout leaves this entry out, so that it is in git alone. */
  lacks(name: string): boolean {
    return this.tree.disk.git.setup.sparse && this.tree.disk.isAbsent(childOf(this.realPath, name));
  }

  whySkipped(name: string): string | undefined {
    const file = this.ignoredBy(this.skipping, name, false);
    return file && `ignored by ${file}`;
  }

  /** Whether a file in here would be left out if no folder below `top` had a say, other than through git. */
  isIgnoredFrom(top: string, name: string): boolean {
    const path = childOf(this.path, name);
    if ([this.skipping, this.nxIgnores].some((files) => files.upFrom(top).ignoredBy(path))) return true;
    return this.gitIgnores.ignoredBy(path) !== undefined && !this.tree.disk.git.tracks(path);
  }

  /** The same for this folder. */
  isHiddenFrom(top: string): boolean {
    if (this.nxIgnores.upFrom(top).ignoredBy(`${this.path}/`) || this.submodules.includes(this.path)) return true;
    return this.gitIgnores.whollyIgnoredBy !== undefined && !this.tree.disk.git.tracksFileIn(this.path);
  }

  private whyAlwaysHidden(name: string, isFolder: boolean): string | undefined {
    if (this.hidden) return this.hidden;
    if (NEVER_ENTERED.has(name)) return `inside ${name}`;
    const { submodules } = this;
    if (isFolder && submodules.length > 0 && submodules.includes(childOf(this.path, name))) return NESTED_REPOSITORY;
    const file = this.ignoredBy(this.nxIgnores, name, isFolder);
    return file && `ignored by ${file}`;
  }

  /** Git ignores nothing that it tracks, so every clone has such a file, and the folders that lead to it. */
  private unlessTracked(name: string, ignoredBy: string | undefined): string | undefined {
    if (ignoredBy === undefined) return undefined;
    const type = this.entries.get(name);
    const { git } = this.tree.disk;
    const path = childOf(this.realPath, name);
    if (type && (type === 'folder' ? git.tracksFileIn(path) : git.tracks(path))) return undefined;
    if (type && ignoredBy !== GIT_IGNORE_FILE) this.tree.excluded.add(path);
    return `ignored by ${ignoredBy}`;
  }

  private holds(file: string): boolean {
    return !this.hidden && this.entries.get(file) === 'file';
  }

  private ignoredBy(files: IgnoreFiles | GitIgnores, name: string, isFolder: boolean): string | undefined {
    return files.isEmpty ? undefined : files.ignoredBy(childOf(this.path, isFolder ? `${name}/` : name));
  }

  private withOwn(inherited: IgnoreFiles | undefined, names: readonly string[]): IgnoreFiles {
    let files = inherited ?? IgnoreFiles.NONE;
    if (this.hidden) return files;
    if (!files.isEmpty) {
      // Inside an ignored folder no deeper file can bring anything back.
      if (names === SKIPPING_FILES && files.ignoredBy(`${this.path}/`)) return files;
      files = files.entering(this.path);
    }
    for (let at = 0; at < names.length; at++) {
      const name = names[at] as string;
      if (this.entries.get(name) === 'file') files = files.with(name, this.path, this.textOf(name));
    }
    return files;
  }

  private textOf(name: string): string {
    try {
      return this.tree.disk.read(childOf(this.realPath, name)).text;
    } catch (error) {
      if (error instanceof NotFetchedError) return '';
      throw error;
    }
  }
}

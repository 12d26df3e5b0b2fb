import { childOf } from '../paths';
import type { Disk, EntryType } from './disk';
import { HIDING_FILES, IgnoreFiles, SKIPPING_FILES } from './ignore-files';

const NEVER_ENTERED = new Set(['node_modules', '.git']);
const SUBMODULES_FILE = '.gitmodules';
const MOST_REMEMBERED = 16;
const NO_ENTRIES: ReadonlyMap<string, EntryType> = new Map();

/** In any folder above a path, these decide whether the path is judged at all. */
export const VISIBILITY_FILES: readonly string[] = [...HIDING_FILES, SUBMODULES_FILE];
export const NESTED_REPOSITORY = 'a nested repository';

/** One folder, listed at most once, with the ignore files in force in it. It need not exist. */
export class Folder {
  readonly entries: ReadonlyMap<string, EntryType>;
  /** How many folders lie above it. */
  readonly depth: number;
  /** Why nothing in here is judged, if so. */
  readonly hidden: string | undefined;
  /** It exists, and neither it nor a folder above it is hidden or a link. */
  readonly isPlain: boolean;
  private readonly hiding: IgnoreFiles;
  private readonly skipping: IgnoreFiles;
  private sortedNames: readonly string[] | undefined;
  /** The same few files are asked about again and again. */
  private visibleFiles: string[] | undefined;
  private children: Map<string, Folder> | undefined;

  constructor(
    private readonly disk: Disk,
    readonly path = '',
    readonly parent?: Folder,
    name = '',
  ) {
    this.depth = parent ? parent.depth + 1 : 0;
    const type = parent ? parent.entries.get(name) : 'folder';
    const hidden = parent?.whyHidden(name, true);
    // What git ignores differs between clones, and may not even be readable.
    this.entries = !hidden && (type === 'folder' || type === 'link') ? disk.list(path) : NO_ENTRIES;
    this.hidden = hidden ?? (parent && this.entries.has('.git') ? NESTED_REPOSITORY : undefined);
    this.isPlain = type === 'folder' && !this.hidden && (parent?.isPlain ?? true);
    this.hiding = this.withOwn(parent?.hiding, HIDING_FILES);
    this.skipping = this.withOwn(parent?.skipping, SKIPPING_FILES);
    if (this.entries.get(SUBMODULES_FILE) === 'file') this.hiding = this.withSubmodules(this.hiding);
  }

  get names(): readonly string[] {
    return (this.sortedNames ??= [...this.entries.keys()].sort());
  }

  child(name: string): Folder {
    let child = this.children?.get(name);
    if (!child) {
      child = new Folder(this.disk, childOf(this.path, name), this, name);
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
    if (this.hidden) return this.hidden;
    if (NEVER_ENTERED.has(name)) return `inside ${name}`;
    if (this.hiding === IgnoreFiles.NONE || (!isFolder && this.visibleFiles?.includes(name))) return undefined;
    const file = this.ignoredBy(this.hiding, name, isFolder);
    if (!file && !isFolder && (this.visibleFiles ??= []).length < MOST_REMEMBERED) this.visibleFiles.push(name);
    return file === SUBMODULES_FILE ? NESTED_REPOSITORY : file && `ignored by ${file}`;
  }

  whySkipped(name: string): string | undefined {
    const file = this.ignoredBy(this.skipping, name, false);
    return file && `ignored by ${file}`;
  }

  private ignoredBy(files: IgnoreFiles, name: string, isFolder: boolean): string | undefined {
    return files === IgnoreFiles.NONE ? undefined : files.ignoredBy(childOf(this.path, isFolder ? `${name}/` : name));
  }

  private withOwn(inherited: IgnoreFiles | undefined, names: readonly string[]): IgnoreFiles {
    let files = inherited ?? IgnoreFiles.NONE;
    if (this.hidden) return files;
    if (files !== IgnoreFiles.NONE) {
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

  /** A submodule that is not checked out is an empty folder, and must get the same answer as one that is. */
  private withSubmodules(files: IgnoreFiles): IgnoreFiles {
    const paths = [...this.textOf(SUBMODULES_FILE).matchAll(/^[ \t]*path[ \t]*=(.+)$/gm)];
    return files.with(SUBMODULES_FILE, this.path, paths.map(([, path = '']) => `/${path.trim()}/`).join('\n'));
  }

  private textOf(name: string): string {
    return this.disk.read(childOf(this.path, name)).text;
  }
}

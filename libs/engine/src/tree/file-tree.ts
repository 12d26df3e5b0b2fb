import { remembering } from '@agentlint/syntax';
import type { Search } from '../consulted';
import type { FolderGlob, Recorder } from '../footprint';
import { globBase, globToRegExp } from '../globs';
import { childOf, leavesWorkspace, nameOf, parentOf, relativePath, resolvePath } from '../paths';
import { NOT_CHECKED_OUT } from './checkout';
import type { Disk } from './disk';
import { FilesByName, namesRequiredBy } from './files-by-name';
import { Folder, NESTED_REPOSITORY, VISIBILITY_FILES, type FolderOwner } from './folder';
import { SKIPPING_FILES } from './ignore-files';

/** Where a path leads, after following symbolic links. */
export type Location =
  | { readonly type: 'file'; readonly path: string }
  | { readonly type: 'special'; readonly path: string }
  | { readonly type: 'folder'; readonly path: string; readonly folder: Folder }
  | { readonly type: 'missing'; readonly path: string; readonly parent: Folder }
  | { readonly type: 'loop'; readonly path: string }
  | { readonly type: 'unjudged'; readonly path: string; readonly reason: string };

const IGNORE_FILES = new Set([...VISIBILITY_FILES, ...SKIPPING_FILES]);
const MOST_LINKS = 40;
const LONGEST_PATH = 1024;

/** The workspace as every clone has it. Names are compared exactly, whatever the disk does. */
export class FileTree implements FolderOwner {
  readonly excluded = new Set<string>();
  readonly root: Folder;
  /** A question starts from the nearest of these. */
  readonly plainFolders = new Map<string, Folder>();
  private byName: FilesByName | undefined;

  constructor(
    readonly disk: Disk,
    private readonly recorder: Recorder,
  ) {
    this.root = new Folder(this);
  }

  get isRecording(): boolean {
    return this.recorder.trail !== undefined;
  }

  /** By name alone: it need not exist, and nothing is recorded. */
  folderAt(path: string): Folder {
    const known = this.plainFolders.get(path);
    if (known) return known;
    const above = this.reachedAbove(path);
    return relativePath(above.path, path)
      .split('/')
      .reduce((folder, name) => folder.child(name), above);
  }

  locate(path: string): Location {
    return this.follow(path, 0, true);
  }

  /** The real path of a file. Whether git would ignore a missing one does not matter here, which spares the test. */
  fileAt(path: string): string | undefined {
    const location = this.follow(path, 0, false);
    return location.type === 'file' ? location.path : undefined;
  }

  /** The same as `fileAt` for a path from a folder, but most are answered from its listing. */
  hasFile(folder: string, path: string): boolean {
    const listed = this.listed(folder);
    const isListed = listed?.entries.get(path) === 'file' && folder.length + path.length < LONGEST_PATH;
    if (isListed && !listed.whyHidden(path, false)) return true;
    return !listed?.surelyLacks(path) && this.fileAt(childOf(folder, path)) !== undefined;
  }

  /** Whether the listings at hand show that nothing lies at this path from a folder. It lists no other. */
  surelyLacks(folder: string, path: string): boolean {
    return this.listed(folder)?.surelyLacks(path) === true;
  }

  /** Undefined while a trail is written, which needs each step of the way. */
  private listed(folder: string): Folder | undefined {
    return this.isRecording ? undefined : this.plainFolders.get(folder);
  }

  /** No link is followed, and no footprint has the path. An ignore file counts even where it ignores itself. */
  holdsFile(path: string): boolean {
    this.recorder.trail?.aside.paths.add(path);
    const [folder, name] = [this.folderAt(parentOf(path)), nameOf(path)];
    const type = folder.isPlain ? folder.entries.get(name) : undefined;
    const isOnDisk = type === 'file' ? !this.disk.isAbsent(path) : type === 'link' && this.disk.isLinkAsText(path);
    return isOnDisk && (IGNORE_FILES.has(name) || !folder.whyHidden(name, false));
  }

  /** Sorted. */
  namesIn(folder: Folder): readonly string[] {
    this.noteSearch({ folder: folder.path, pattern: '*' });
    return folder.names;
  }

  folderBehind(link: string): string | undefined {
    const location = this.recorder.aside(() => this.locate(link));
    return location.type === 'folder' ? location.path : undefined;
  }

  /** No file of the workspace shows what git's other patterns hide, so that is recorded as a fact. */
  noteHidden(path: string, reason: string): void {
    const { trail } = this.recorder;
    if (trail && this.disk.git.setup.excludes.some(({ label }) => reason === `ignored by ${label}`)) {
      trail.facts.push([`excluded:${path}`, 'true']);
    }
  }

  private follow(path: string, links: number, judgesMissing: boolean): Location {
    let folder = path.length > LONGEST_PATH ? undefined : this.reachedAbove(path);
    if (!folder || (!folder.parent && leavesWorkspace(path))) {
      return { type: 'unjudged', path, reason: 'outside the workspace' };
    }
    const trail = this.recorder.trail;
    for (let start = folder.parent ? folder.path.length + 1 : 0; start < path.length;) {
      const slash = path.indexOf('/', start);
      const end = slash < 0 ? path.length : slash;
      const name = path.slice(start, end);
      const type = folder.entries.get(name);
      if (!type && !judgesMissing && !trail) return { type: 'missing', path, parent: folder };

      if (type === 'link' || (slash < 0 && type !== 'folder')) {
        const own = path.slice(0, end);
        trail?.paths.add(own);
        if (!type && !judgesMissing) return { type: 'missing', path, parent: folder };
        const reason = folder.whyHidden(name, false) ?? (type === 'file' ? undefined : folder.whyHidden(name, true));
        if (reason) {
          this.noteHidden(own, reason);
          return { type: 'unjudged', path, reason };
        }
        if (!type && this.mayLackUnseen) return { type: 'unjudged', path, reason: NOT_CHECKED_OUT };
        if (type !== 'link') return type ? { type, path } : { type: 'missing', path, parent: folder };
        const target = this.disk.linkTarget(own);
        trail?.facts.push([`link:${own}`, target]);
        if (links >= MOST_LINKS) return { type: 'loop', path };
        return this.follow(resolvePath(folder.path, target + path.slice(end)), links + 1, judgesMissing);
      }
      folder = folder.child(name);
      if (folder.hidden === NESTED_REPOSITORY) trail?.facts.push([`repository:${folder.path}`, 'nested']);
      if (folder.hidden) {
        // The ignore files above a recorded path count as recorded, and one of those decided this.
        if (name !== 'node_modules') trail?.paths.add(folder.path);
        this.noteHidden(folder.path, folder.hidden);
        return { type: 'unjudged', path, reason: folder.hidden };
      }
      start = end + 1;
    }
    trail?.aside.paths.add(path);
    return { type: 'folder', path, folder };
  }

  /** Whether a sparse checkout leaves files out, and git cannot say which. */
  private get mayLackUnseen(): boolean {
    const { sparse, git } = this.disk.git.setup;
    return sparse && git !== 'answers';
  }

  private reachedAbove(path: string): Folder {
    for (let end = path.lastIndexOf('/'); end > 0; end = path.lastIndexOf('/', end - 1)) {
      const folder = this.plainFolders.get(path.slice(0, end));
      if (folder) return folder;
    }
    return this.root;
  }

  /** Real paths, shallow ones first and otherwise by name. Only the part of the tree that the pattern can reach is walked. */
  matches(folder: string, pattern: string, most = Infinity): string[] {
    const { base, rest, depth } = reachOf(pattern);
    const top = this.locate(resolvePath(folder, base));
    if (top.type !== 'folder') return [];
    const regExp = globToRegExp(rest);
    const found: string[] = [];
    const isEnough = (within: string): boolean => regExp.test(within) && found.push(childOf(top.path, within)) >= most;
    const names = top.folder === this.root && depth === Infinity ? namesRequiredBy(rest) : [];
    if (names.length > 0) this.filesByName().candidates(names).some(isEnough);
    else someFile(top.folder, depth, isEnough);
    this.noteSearch({ folder: top.path, pattern: rest, stoppedAt: found[most - 1] });
    return found;
  }

  /** Has `excluded` hold all that this glob could match. */
  meetExcluded({ folder, pattern }: FolderGlob): void {
    this.recorder.aside(() => this.recorder.shared(walkWhole, `${folder}\0${pattern}`, this));
  }

  private noteSearch(search: Search): void {
    this.recorder.trail?.aside.globs.push(search);
  }

  private filesByName(): FilesByName {
    if (this.byName) return this.byName;
    const byName = new FilesByName();
    someFile(this.root, Infinity, (path) => byName.add(path));
    return (this.byName = byName);
  }
}

function walkWhole(key: string, tree: FileTree): void {
  const cut = key.indexOf('\0');
  try {
    tree.matches(key.slice(0, cut), key.slice(cut + 1));
  } catch {
    // The search reports a folder that cannot be read.
  }
}

/** The folder that a pattern spells out, the rest of it, and how many levels down that can match. */
const reachOf = remembering(500, (pattern): Readonly<{ base: string; rest: string; depth: number }> => {
  const base = globBase(pattern);
  const rest = pattern.slice(base ? base.length + 1 : 0);
  return { base, rest, depth: rest.includes('**') || rest.startsWith('!') ? Infinity : rest.split('/').length };
});

/** Tries the path from `top` of each visible file below it, until one passes. Links count as files. */
function someFile(top: Folder, depth: number, test: (within: string) => unknown): boolean {
  let level = [top];
  for (let remaining = depth; level.length > 0; remaining--) {
    const below: [parent: Folder, name: string][] = [];
    for (const folder of level) {
      const within = relativePath(top.path, folder.path);
      for (const name of folder.names) {
        const type = folder.entries.get(name);
        if (type === 'folder') below.push([folder, name]);
        else if (type !== 'special' && !folder.whyHidden(name, false) && test(childOf(within, name))) return true;
      }
    }
    level = remaining > 1 ? below.map(([parent, name]) => parent.child(name)).filter(({ hidden }) => !hidden) : [];
  }
  return false;
}

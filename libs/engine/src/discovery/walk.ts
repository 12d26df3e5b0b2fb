import type { Cascade } from '../config/cascade';
import type { Lock } from '../config/locks';
import { failuresOf, type Failure } from '../failure';
import type { SkippedFile } from '../finding';
import { globBase, isLiteralGlob } from '../globs';
import type { FileKind, Role, Subject } from '../kind';
import { childOf, foldersUp, isWithin, nameOf, parentOf, resolvePath } from '../paths';
import { NOT_CHECKED_OUT } from '../tree/checkout';
import type { FileTree } from '../tree/file-tree';
import { HIDDEN_FROM_NX, NESTED_REPOSITORY } from '../tree/folder';
import type { Imported } from './imported';
import type { OpenArea, Place, Places } from './places';
import { isTestInput, TEST_INPUT } from './test-input';

export interface Skipped extends SkippedFile {
  /** No task's inputs cover it, as with a file that git ignores, so no cached report may mention it. */
  readonly hidden?: boolean;
}

export interface Discovery {
  readonly subjects: Subject[];
  readonly skipped: Skipped[];
  readonly failures: Failure[];
  readonly areas: OpenArea[];
  /** Folders that an ignore file kept the walk out of, with the reason. */
  readonly ignoredFolders: SkippedFile[];
}

/** Of one part of the workspace, by place alone. */
export interface PartialDiscovery extends Discovery {
  readonly imports: readonly Imported[];
  /** The folders at which other parts begin. */
  readonly reached: readonly string[];
}

export interface WalkContext {
  readonly tree: FileTree;
  readonly places: Places;
  readonly cascade: Cascade;
  readonly kinds: ReadonlyMap<string, FileKind>;
  /** Lints ignored personal files too. */
  readonly local: boolean;
  /** By path, once they are known. */
  readonly imported?: ReadonlyMap<string, Imported>;
}

/** Enough folders to share out evenly among threads. */
const WIDE_LEVEL = 256;

/** Only its text can show that a file is one of a pack's, and a skipped file is not read. */
const isListed = (kind: FileKind): boolean => !kind.accepts || !kind.pack;

/** One search for files to lint. */
export class Walk {
  readonly found: Discovery = { subjects: [], skipped: [], failures: [], areas: [], ignoredFolders: [] };
  /** False once it has met a link, test input or a file that is not checked out, which `matching` treats otherwise. */
  isPlain = true;
  /** While set, subfolders are put here and not entered. */
  private postponed: string[] | undefined;
  /** The folders that `upTo` does not enter, and those of them that it has come to. */
  private borders: { readonly all: ReadonlySet<string>; readonly reached: string[] } | undefined;
  /** What a sparse checkout leaves out is not linted, but is still a neighbour of what is. */
  private findsAbsent = false;
  /** Test input is skipped below this folder, and without one nowhere. */
  private named: string | undefined = '';

  /** While set, only the folders that a tool's pattern leads into are entered. */
  private toolFoldersOnly = false;

  constructor(private readonly context: WalkContext) {}

  folder(path: string): void {
    const { places } = this.context;
    this.named = path;
    try {
      for (const above of foldersUp(path).slice(1)) this.note(places.at(above));
      const place = places.at(path);
      if (place.folder.hidden) this.found.skipped.push({ file: path, reason: place.folder.hidden, hidden: true });
      this.visitForLocks(place);
      this.visit(place, []);
    } catch (error) {
      this.found.failures.push(...failuresOf(error, path));
    }
  }

  /** Goes down level by level until one has many folders. Returns those, which `subfolder` has yet to search. */
  topOf(path: string): string[] {
    let level: string[] = (this.postponed = []);
    this.folder(path);
    while (level.length > 0 && level.length < WIDE_LEVEL) {
      const above = level;
      level = this.postponed = [];
      for (const folder of above) this.subfolder(folder);
    }
    this.postponed = undefined;
    return level;
  }

  /** The part of the workspace's search from this folder down to the borders. Returns those that it came to. */
  upTo(path: string, borders: ReadonlySet<string>): string[] {
    const reached: string[] = [];
    this.borders = { all: borders, reached };
    if (path === '') this.folder(path);
    else this.subfolder(path);
    this.borders = undefined;
    return reached;
  }

  subfolder(path: string): void {
    try {
      this.enter(this.context.places.at(path), []);
    } catch (error) {
      this.found.failures.push(...failuresOf(error, path));
    }
  }

  /** A file that was asked for by name is linted even when ignored, unless the caller says otherwise. */
  namedFile(path: string, respectIgnores = false): void {
    const { places } = this.context;
    const place = places.at(parentOf(path));
    this.named = respectIgnores ? '' : undefined;
    for (const above of foldersUp(place.folder.path)) this.note(places.at(above));
    const subject = this.subjectOf(place, nameOf(path));
    if (!subject) this.found.skipped.push({ file: path, reason: 'not a file that agentlint checks' });
    else if (respectIgnores) this.file(place, nameOf(path));
    else this.found.subjects.push({ ...subject, ...(place.folder.whyHidden(nameOf(path), false) && { hidden: true }) });
  }

  /** One file, as a search of the folder `named` would meet it. */
  fileBelow(named: string, path: string): void {
    this.named = named;
    this.file(this.context.places.at(parentOf(path)), nameOf(path));
  }

  /** The tools' files in a folder and in their folders there. The projects below it are not entered. */
  ownFiles(path: string): void {
    this.named = '';
    this.toolFoldersOnly = true;
    try {
      const place = this.context.places.at(path);
      if (!place.folder.hidden) this.visit(place, []);
    } catch (error) {
      this.found.failures.push(...failuresOf(error, path));
    }
    this.toolFoldersOnly = false;
  }

  /** Only the parts of a folder that these patterns can reach. */
  matching(root: string, patterns: readonly string[]): void {
    const { places } = this.context;
    this.findsAbsent = true;
    this.named = undefined;
    for (const path of patterns.filter(isLiteralGlob).map((pattern) => childOf(root, pattern))) {
      const place = places.at(parentOf(path));
      if (place.folder.entries.has(nameOf(path))) this.file(place, nameOf(path));
    }
    for (const base of new Set(patterns.filter((pattern) => !isLiteralGlob(pattern)).map(globBase))) {
      this.visit(places.at(resolvePath(root, base)), []);
    }
  }

  private note(place: Place): void {
    if (place.failures.length > 0 && !this.isTestInput(place.folder.path)) this.found.failures.push(...place.failures);
    if (place.areas.length > 0) this.found.areas.push(...place.areas);
  }

  /** `followed` holds the real folders of the links that led here. */
  private visit(place: Place, followed: readonly string[]): void {
    this.note(place);
    place.folder.entries.forEach((type, name) => {
      try {
        if (this.toolFoldersOnly && !this.leadsToToolFile(place, name)) return;
        if (type === 'folder') this.descend(place, name, followed);
        else if (type !== 'link' || !this.followLink(place, name, followed)) this.file(place, name);
      } catch (error) {
        this.found.failures.push(...failuresOf(error, childOf(place.folder.path, name)));
      }
    });
  }

  private leadsToToolFile(place: Place, name: string): boolean {
    return this.context.places.candidates(place, name).some(({ pattern: { kind } }) => !kind.pack && !kind.mistaken);
  }

  private descend(parent: Place, name: string, followed: readonly string[]): void {
    if (name === 'node_modules' || name === '.git' || this.isLeftOut(parent, name)) return;
    if (followed.length === 0 && this.borders?.all.has(childOf(parent.folder.path, name))) {
      return void this.borders.reached.push(childOf(parent.folder.path, name));
    }
    const { places } = this.context;
    if (this.postponed && followed.length === 0 && !parent.position.step(name).staysWithRoot)
      this.postponed.push(childOf(parent.folder.path, name));
    else this.enter(places.enter(parent, name), followed);
  }

  private enter(place: Place, followed: readonly string[]): void {
    const { path, hidden } = place.folder;
    if (!hidden) return this.visit(place, followed);
    if (hidden === NESTED_REPOSITORY) return void this.found.skipped.push({ file: path, reason: hidden, hidden: true });

    this.found.ignoredFolders.push({ file: path, reason: hidden });
    if (this.visitForLocks(place)) return;
    // Many teams ignore a tool's whole folder, personal settings and all.
    const personal = place.position.active.filter(
      ({ pattern }) => pattern.kind.personal && isLiteralGlob(pattern.glob),
    );
    if (personal.length === 0) return;
    const entries = this.context.tree.disk.list(path);
    for (const file of new Set(personal.map(({ pattern }) => nameOf(pattern.glob)))) {
      if (entries.get(file) === 'file') this.file(place, file);
    }
  }

  /** Searches a folder that a nested .nxignore hides, where that must not keep locked rules out. */
  private visitForLocks(place: Place): boolean {
    const { folder } = place;
    if (folder.hidden !== HIDDEN_FROM_NX || this.locksAbove(place).every((lock) => folder.isHiddenFrom(lock.folder)))
      return false;
    const entries = this.context.tree.disk.list(folder.path);
    for (const [name, type] of entries.has('.git') ? [] : entries) {
      if (type === 'file') this.file(place, name);
      else if (type === 'folder' && name !== 'node_modules') this.visitForLocks(this.context.places.enter(place, name));
    }
    return true;
  }

  /** The names of the locked rules that still check an ignored file. */
  private lockedFor({ path, roles }: Subject, place: Place): string[] {
    const isKept = ({ folder }: Lock): boolean =>
      !place.folder.isIgnoredFrom(folder, nameOf(path)) && !this.ignoredByConfig(path, place, folder);
    const kinds = roles.map(({ kind }) => kind);
    return this.locksAbove(place, kinds)
      .filter(isKept)
      .flatMap(({ names }) => names);
  }

  private locksAbove({ folder }: Place, kinds?: readonly string[]): Lock[] {
    try {
      return this.context.cascade.locksAbove(folder, kinds);
    } catch {
      // The config's failure is on record.
      return [];
    }
  }

  /** Tools follow links among their own folders, such as a shared `skills`. Returns whether it led to a folder. */
  private followLink(place: Place, name: string, followed: readonly string[]): boolean {
    const { tree, places } = this.context;
    this.isPlain = false;
    if (place.folder.whyHidden(name, false) || this.isLeftOut(place, name)) return false;
    if (!places.candidates(place, name).some(({ pattern }) => !pattern.kind.pack)) return false;
    const file = childOf(place.folder.path, name);
    const target = tree.locate(file);
    if (target.type === 'folder') {
      const loops = followed.includes(target.path) || isWithin(tree.locate(place.folder.path).path, target.path);
      if (loops) this.found.skipped.push({ file, reason: 'a link back to a folder above it', hidden: true });
      else this.descend(place, name, [...followed, target.path]);
      return true;
    }
    if (target.type !== 'file' && places.rolesOf(place, name).length === 0) {
      const reason = target.type === 'unjudged' ? `a link to a path ${target.reason}` : 'a link that leads nowhere';
      this.found.skipped.push({ file, reason, hidden: true });
    }
    return false;
  }

  private subjectOf(place: Place, name: string): Subject | undefined {
    const roles = this.context.places.rolesOf(place, name);
    const imported = this.context.imported?.get(childOf(place.folder.path, name));
    if (!imported) return roles.length > 0 ? { path: childOf(place.folder.path, name), roles } : undefined;
    const role = { kind: imported.kind, root: place.folder.path };
    return { path: imported.path, roles: [...roles, role], importedBy: imported.by };
  }

  private file(place: Place, name: string): void {
    const subject = this.subjectOf(place, name);
    if (!subject) return;
    const { path, roles } = subject;
    if (this.isLeftOut(place, name)) return void this.found.skipped.push({ file: path, reason: NOT_CHECKED_OUT });
    const hidden = place.folder.whyHidden(name, false);
    // A tool's folder may have one called `fixtures` inside, so it is the root that counts.
    const isTestInput = roles.every(({ root }) => this.isTestInput(root));
    if (isTestInput) this.isPlain = false;
    if (!hidden && isTestInput) {
      if (this.some(roles, isListed)) this.found.skipped.push({ file: path, reason: TEST_INPUT });
      return;
    }
    const reason = hidden ?? place.folder.whySkipped(name) ?? this.ignoredByConfig(path, place);
    if (!reason) return void this.found.subjects.push(subject);
    const onlyLocked = isTestInput || (hidden && hidden !== HIDDEN_FROM_NX) ? [] : this.lockedFor(subject, place);
    if (this.context.local && this.some(roles, (kind) => kind.personal?.includes(name))) {
      this.found.subjects.push({ path, roles, hidden: hidden !== undefined });
    } else if (onlyLocked.length > 0) {
      this.found.subjects.push({ ...subject, onlyLocked, ...(hidden && { hidden: true }) });
    } else if (this.some(roles, isListed)) {
      this.found.skipped.push({ file: path, reason, ...(hidden && { hidden: true }) });
    }
  }

  private isTestInput(folder: string): boolean {
    return this.named !== undefined && isTestInput(folder, this.named);
  }

  private isLeftOut({ folder }: Place, name: string): boolean {
    const isLeftOut = !this.findsAbsent && folder.lacks(name);
    if (isLeftOut) this.isPlain = false;
    return isLeftOut;
  }

  private ignoredByConfig(path: string, place: Place, upFrom?: string): string | undefined {
    try {
      const config = this.context.cascade.ignoredBy(path, place.folder, upFrom);
      return config && `ignored by ${nameOf(config)}`;
    } catch {
      // The config's failure is on record, and comes up again when the file is checked.
      return undefined;
    }
  }

  private some(roles: readonly Role[], test: (kind: FileKind) => boolean | undefined): boolean {
    return roles.some((role) => {
      const kind = this.context.kinds.get(role.kind);
      return kind && test(kind);
    });
  }
}

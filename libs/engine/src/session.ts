import type { Catalog } from './catalog';
import { Checker, type CheckOptions } from './check/checker';
import { Views } from './check/load';
import { referenceContext } from './check/references';
import { Cascade, type CascadeOptions } from './config/cascade';
import { CONFIG_FILE, type FileConfig, type ToolVersions } from './config/config';
import { Places } from './discovery/places';
import { Walk, type Discovery } from './discovery/walk';
import { InputError, type Failure } from './failure';
import type { FileResult } from './finding';
import { Recorder, Trail, type Footprint } from './footprint';
import type { ThreadSession } from './job';
import type { FileKind, Role, Subject } from './kind';
import { compareText, nameOf, parentOf } from './paths';
import type { PoolOptions } from './pool';
import type { OptionValue } from './config/setting-values';
import type { ReferenceContext, Rule } from './rule';
import { Scheduler, type CheckedTree, type TopSearch } from './scheduler';
import type { SourceFile } from './source-file';
import { Checkout } from './tree/checkout';
import { withCloneFacts } from './tree/clone-facts';
import type { Disk } from './tree/disk';
import type { Observed, Overlay } from './tree/file-system';
import { FileTree } from './tree/file-tree';
import { VISIBILITY_FILES } from './tree/folder';
import { SKIPPING_FILES } from './tree/ignore-files';
import { Workspace, type KindLookup, type Surroundings } from './workspace';

/** Plain data, since each worker opens its own session with it. */
export interface SessionOptions extends CascadeOptions, CheckOptions, Surroundings {
  /** Absolute. */
  readonly root: string;
  /** Lints the ignored personal files too. */
  readonly local?: boolean;
  /** Skips an ignored file even when the selection names it. */
  readonly respectIgnores?: boolean;
  readonly overlay?: Overlay;
  /** Needed for `trace`. */
  readonly record?: boolean;
  /** Filled with all that this thread looks at. */
  readonly observed?: Observed;
}

/** Those that hold for any `Disk`. */
export type DiskSessionOptions = Omit<SessionOptions, 'root' | 'overlay' | 'observed' | 'customRules'>;

/** What to lint, from the workspace root. */
export interface Selection {
  readonly folders?: readonly string[];
  /** Linted even when ignored. */
  readonly files?: readonly string[];
}

/** Paths from a folder whose presence or content decides what is linted in and below it, and how. */
export function controlFilesOf(catalog: Pick<Catalog, 'scopes'>): string[] {
  const markers = catalog.scopes.flatMap((scope) => scope.markers);
  return [...new Set([...VISIBILITY_FILES, ...SKIPPING_FILES, CONFIG_FILE, ...markers])];
}

/** One look at a workspace. It remembers what it has read, so after a change open another. */
export class Session implements KindLookup, ThreadSession {
  readonly workspace: Workspace;
  readonly validateConfig: Catalog['validateConfig'];
  readonly allKinds: Catalog['kinds'];
  private readonly kinds: ReadonlyMap<string, FileKind>;
  private readonly recorder: Recorder;
  private readonly tree: FileTree;
  private readonly views: Views;
  private readonly cascade: Cascade;
  private readonly places: Places;
  private readonly checker: Checker;
  private readonly scheduler: Scheduler;

  constructor(
    catalog: Catalog,
    readonly options: SessionOptions,
    /** Undefined keeps all work on this thread. */
    workerFile: string | undefined,
    disk: Disk = new Checkout(options.root, options.overlay, options.observed),
  ) {
    this.validateConfig = catalog.validateConfig;
    this.allKinds = catalog.kinds;
    const kinds = (this.kinds = new Map(catalog.kinds.map((kind) => [kind.id, kind])));
    const recorder = (this.recorder = new Recorder(options.record ?? false));
    const tree = (this.tree = new FileTree(disk, recorder));
    const workspace = (this.workspace = new Workspace(tree, recorder, options, this));
    const cascade = (this.cascade = new Cascade(catalog, tree, workspace, options));
    this.places = new Places(catalog, tree, recorder, workspace, cascade);
    const lintedAs = (path: string): string[] => this.subjectAt(path)?.roles.map((role) => role.kind) ?? [];
    const views = (this.views = new Views(tree));
    this.checker = new Checker({ catalog, kinds, tree, views, workspace, cascade, lintedAs }, options);
    const worker = { file: workerFile, options: { ...options, record: false, observed: undefined } };
    this.scheduler = new Scheduler(this, kinds, worker);
  }

  /**
   * A session on a tree that need not be on the file system. It starts no thread, since each would open the checkout,
   * and loads no custom rule, since Node would run the checkout's copy of it.
   */
  static on(disk: Disk, catalog: Catalog, options: DiskSessionOptions): Session {
    return new Session(catalog, { ...options, root: disk.root, customRules: false }, undefined, disk);
  }

  /** Subjects come sorted by path. Nothing that the workspace holds makes this throw. */
  discover({ folders = [], files = [] }: Selection = { folders: [''] }): Discovery {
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

  /** What has been found on disk so far that patterns from outside the workspace hide, such as git's global excludes. */
  get excluded(): string[] {
    return [...this.tree.excluded].sort();
  }

  /** Whether this clone has a text file in the place of a symbolic link. Writing to it would break the link. */
  isLinkAsText(path: string): boolean {
    return this.tree.disk.isLinkAsText(path);
  }

  /** Whether a sparse checkout leaves this file out. */
  isAbsent(path: string): boolean {
    const { disk } = this.tree;
    return disk.git.setup.sparse && disk.isAbsent(this.tree.locate(path).path);
  }

  /** The subject that discovery would make of this file, if any. */
  subjectAt(path: string): Subject | undefined {
    return this.search((walk) => walk.file(this.places.at(parentOf(path)), nameOf(path))).subjects[0];
  }

  /** What a file at this path would be, ignored or not. */
  rolesAt(path: string): readonly Role[] {
    return this.places.rolesOf(this.places.at(parentOf(path)), nameOf(path));
  }

  /** The results come in the order of the subjects. */
  check(subjects: readonly Subject[], pool: PoolOptions = {}): Promise<FileResult[]> {
    return this.scheduler.checkFiles(subjects, pool);
  }

  /** `discover` and `check` in one, so that the threads share the search as well. The results are not sorted. */
  discoverAndCheck(selection: Selection, pool: PoolOptions = {}): Promise<CheckedTree> {
    return this.scheduler.checkTree(this.searchTop(selection), pool);
  }

  /** Folders that the search of the top left for later, on this thread. */
  searchHere(folders: readonly string[]): Discovery {
    for (const folder of folders) this.tree.folderAt(parentOf(folder)).listAhead(nameOf(folder));
    return this.search((walk) => folders.forEach((folder) => walk.subfolder(folder)));
  }

  /** On this thread. */
  async checkHere(subjects: readonly Subject[]): Promise<FileResult[]> {
    await this.prepare(subjects);
    return this.checker.check(subjects);
  }

  /** What these subjects' results depend on, besides the control files in and above their folders. */
  async trace(subjects: readonly Subject[]): Promise<{ footprint: Footprint; accepted: Subject[] }> {
    if (!this.options.record) throw new Error('trace needs a session that was opened with record');
    await this.prepare(subjects);
    const trail = new Trail();
    const accepted = this.recorder.within(trail, () =>
      subjects.filter((subject) => {
        const above = this.places.at(parentOf(subject.path)).trail;
        if (above) trail.parts.add(above);
        trail.paths.add(subject.path);
        return this.checker.trace(subject);
      }),
    );
    return { footprint: withCloneFacts(trail.flatten(), this.tree), accepted };
  }

  /** Throws where a config file above has a mistake. */
  configFor(path: string): FileConfig {
    return this.cascade.forFile(path);
  }

  /** Undefined where the rule is off for this file. */
  optionsFor(path: string, rule: Rule): Readonly<Record<string, OptionValue>> | undefined {
    return this.cascade.forFile(path).settingOf(rule)?.options;
  }

  /** Those of the config files read so far. */
  get customRules(): Rule[] {
    return [...this.cascade.customRules.values()].flat();
  }

  /** Why the other custom rules met so far did not load. */
  get ruleFailures(): readonly Failure[] {
    return this.cascade.ruleFailures;
  }

  /** For work that reads a file as a reference does, such as writing state. */
  contextFor(path: string, { kind, root }: Role): ReferenceContext | undefined {
    const file = this.open(path, kind, root);
    return file && referenceContext(file, this.workspace, this.configFor(path));
  }

  open(path: string, kind: string, root: string): SourceFile | undefined {
    const fileKind = this.kinds.get(kind);
    try {
      return fileKind && this.views.open(path, fileKind, root, this.toolVersionsIn(parentOf(path)));
    } catch (error) {
      // A linted file that cannot be read fails in its own right, and must not silence the rules of its neighbours.
      if (error instanceof InputError && this.subjectAt(path)) return undefined;
      throw error;
    }
  }

  toolVersionsIn(folder: string): ToolVersions {
    try {
      return this.cascade.forFolder(folder).toolVersions;
    } catch (error) {
      // A config with a mistake fails the files below it, and not those that refer to them.
      if (error instanceof InputError) return {};
      throw error;
    }
  }

  filesOfKind(kind: string, root: string): readonly string[] {
    return this.workspace.shared(this.listKind, `${kind}\0${root}`);
  }

  private readonly listKind = (key: string): readonly string[] => {
    const [kind = '', root = ''] = key.split('\0');
    const place = this.places.at(root);
    const declared = place.areas.filter((area) => area.kind === kind).flatMap((area) => area.patterns);
    const patterns = declared.length > 0 ? declared : (this.kinds.get(kind)?.patterns ?? []);
    const found = this.search((walk) => walk.matching(root, patterns)).subjects.filter(
      ({ roles, hidden }) => !hidden && roles.some((role) => role.kind === kind && role.root === root),
    );
    const paths = [...new Set(found.map((subject) => subject.path))];

    const trail = this.recorder.trail;
    if (place.trail) trail?.parts.add(place.trail);
    for (const pattern of patterns) trail?.globs.push({ folder: root, pattern });
    for (const path of trail ? paths : []) this.tree.locate(path);
    return paths;
  };

  /** Records nothing. Subjects come sorted by path. */
  private search(steps: (walk: Walk) => void): Discovery {
    const { tree, places, cascade, kinds } = this;
    const walk = new Walk({ tree, places, cascade, kinds, local: this.options.local ?? false });
    this.recorder.within(undefined, () => steps(walk));
    walk.found.subjects.sort((a, b) => compareText(a.path, b.path));
    return walk.found;
  }

  /** The top of a single folder, and the folders left below it. Several paths may overlap, so they are searched whole. */
  private searchTop(selection: Selection): TopSearch {
    const [top, ...others] = selection.folders ?? [];
    if (top === undefined || others.length > 0 || selection.files?.length) {
      return { found: this.discover(selection), folders: [] };
    }
    let folders: readonly string[] = [];
    const found = this.search((walk) => (folders = walk.topOf(top)));
    this.addGitFailure(found);
    return { found, folders };
  }

  private addGitFailure({ failures }: Discovery): void {
    const { failure } = this.tree.disk.git;
    if (failure) failures.push(failure);
  }

  private async prepare(subjects: readonly Subject[]): Promise<void> {
    const kinds = new Set<string>();
    for (const { roles } of subjects) for (const role of roles) kinds.add(role.kind);
    for (const kind of kinds) {
      const preparing = this.kinds.get(kind)?.prepare?.();
      if (preparing) await preparing;
    }
  }
}

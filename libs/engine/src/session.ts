import type { Catalog } from './catalog';
import { Checker, type CheckOptions } from './check/checker';
import { Views } from './check/load';
import { referenceContext } from './check/references';
import { Cascade, type CascadeOptions } from './config/cascade';
import { CONFIG_FILE, type FileConfig, type ToolVersions } from './config/config';
import { consultedIn, type Consulted } from './consulted';
import { Finder, WHOLE_WORKSPACE, type FindOptions, type Selection } from './discovery/finder';
import type { Imported } from './discovery/imported';
import { KindLists } from './discovery/kind-lists';
import { Places } from './discovery/places';
import { topFolders } from './discovery/top-folders';
import type { Discovery } from './discovery/walk';
import { InputError, type Failure } from './failure';
import type { FileResult } from './finding';
import { Recorder, Trail, type Footprint } from './footprint';
import type { SetupReading } from './git/setup';
import type { ThreadSession } from './job';
import type { FileKind, Role, Subject } from './kind';
import { childOf, foldersUp, parentOf } from './paths';
import type { PoolOptions } from './pool';
import type { OptionValue } from './config/setting-values';
import type { ReferenceContext, Rule } from './rule';
import { Scheduler, type CheckedTree } from './scheduler';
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
export interface SessionOptions extends CascadeOptions, CheckOptions, FindOptions, Surroundings {
  /** Absolute. */
  readonly root: string;
  readonly overlay?: Overlay;
  /** Needed for `trace`. */
  readonly record?: boolean;
  /** Filled with all that this thread looks at. */
  readonly observed?: Observed;
  /** Handed to a thread, which then need not start git. */
  readonly gitSetup?: SetupReading;
}

/** Those that hold for any `Disk`. */
export type DiskSessionOptions = Omit<SessionOptions, 'root' | 'overlay' | 'observed' | 'gitSetup' | 'customRules'>;

export interface Traced {
  readonly footprint: Footprint;
  /** The subjects that some kind accepts. */
  readonly accepted: Subject[];
}

/** Paths from a folder whose presence or content decides what is linted in and below it, and how. */
export function controlFilesOf(catalog: Pick<Catalog, 'scopes'>): string[] {
  const markers = catalog.scopes.flatMap((scope) => scope.markers);
  return [...new Set([...VISIBILITY_FILES, ...SKIPPING_FILES, CONFIG_FILE, ...markers])];
}

/** One look at a workspace. It remembers what it has read, so after a change open another. */
export class Session implements KindLookup, ThreadSession {
  readonly workspace: Workspace;
  readonly finder: Finder;
  readonly validateConfig: Catalog['validateConfig'];
  readonly allKinds: Catalog['kinds'];
  private readonly kinds: ReadonlyMap<string, FileKind>;
  private readonly recorder: Recorder;
  private readonly tree: FileTree;
  private readonly views: Views;
  private readonly cascade: Cascade;
  private readonly places: Places;
  private readonly kindLists: KindLists;
  private readonly checker: Checker;
  private readonly scheduler: Scheduler;

  constructor(
    private readonly catalog: Catalog,
    readonly options: SessionOptions,
    /** Undefined keeps all work on this thread. */
    workerFile: string | undefined,
    disk: Disk = new Checkout(options.root, options.overlay, options.observed, options.gitSetup),
  ) {
    this.validateConfig = catalog.validateConfig;
    this.allKinds = catalog.kinds;
    const kinds = (this.kinds = new Map(catalog.kinds.map((kind) => [kind.id, kind])));
    const recorder = (this.recorder = new Recorder(options.record ?? false));
    const tree = (this.tree = new FileTree(disk, recorder));
    const workspace = (this.workspace = new Workspace(tree, recorder, options, this));
    const cascade = (this.cascade = new Cascade(catalog, tree, workspace, options));
    const places = (this.places = new Places(catalog, tree, recorder, workspace, cascade));
    const importsOf = (subject: Subject): readonly Imported[] => this.checker.importsOf(subject);
    const apart = (): Finder =>
      new Session(catalog, { ...options, customRules: false, record: false }, undefined, disk).finder;
    const finder = new Finder({ catalog, kinds, tree, places, cascade, recorder, importsOf, apart }, options);
    this.finder = finder;
    this.kindLists = new KindLists({ kinds, tree, places, recorder, finder });
    const subjectAt = (path: string): Subject | undefined => {
      this.recordPlace(path);
      return finder.subjectAt(path);
    };
    const isHarnessFile = (path: string): boolean => finder.isHarnessFile(path);
    const views = (this.views = new Views(tree, (folder) => this.toolVersionsIn(folder)));
    this.checker = new Checker({ catalog, kinds, tree, views, workspace, cascade, subjectAt, isHarnessFile }, options);
    const gitSetup = disk instanceof Checkout ? disk.git.reading : undefined;
    const worker = { file: workerFile, options: { ...options, record: false, observed: undefined, gitSetup } };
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
  discover(selection = WHOLE_WORKSPACE): Discovery {
    return this.finder.all(selection);
  }

  /** Without the files that count only for being imported, so that no instructions need be read. */
  discoverByPlace(selection = WHOLE_WORKSPACE): Discovery {
    return this.finder.byPlace(selection);
  }

  /** Up to this many folders, from the root down. In a small workspace that is all of them. */
  topFolders(most: number): string[] {
    return topFolders(this.tree, most);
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

  /** Whether a file lies on disk at this very path, and is either judged or an ignore file in force. */
  holdsFile(path: string): boolean {
    return this.tree.holdsFile(path);
  }

  /** The results come in the order of the subjects. */
  check(subjects: readonly Subject[], pool: PoolOptions = {}): Promise<FileResult[]> {
    return this.scheduler.checkFiles(subjects, pool);
  }

  /** `discover` and `check` in one, so that the threads share the search as well. The results are not sorted. */
  async discoverAndCheck(selection: Selection, pool: PoolOptions = {}): Promise<CheckedTree> {
    const { results, skipped, failures } = await this.scheduler.checkTree(this.finder.top(selection), pool);
    const imports = results.flatMap((result) => result.imports ?? []);
    const { late, isKept } = this.finder.imported(selection, imports);
    if (late.subjects.length + late.skipped.length === 0) return { results, skipped, failures };
    return {
      results: [
        ...results.filter(({ path }) => isKept(path)),
        ...(await this.check(late.subjects, { workers: pool.workers })),
      ],
      skipped: [...skipped.filter(({ file }) => isKept(file)), ...late.skipped],
      failures,
    };
  }

  /** Folders that the search of the top left for later, on this thread. */
  searchHere(folders: readonly string[]): Discovery {
    const { found, isPlain } = this.finder.below(folders);
    if (isPlain) this.kindLists.learn(folders, found.subjects);
    return found;
  }

  /** On this thread. */
  async checkHere(subjects: readonly Subject[]): Promise<FileResult[]> {
    await this.prepare(subjects);
    return this.checker.check(subjects);
  }

  /** What these subjects' results depend on, besides the control files in and above their folders. */
  async trace(subjects: readonly Subject[]): Promise<Traced> {
    await this.prepare(subjects);
    return this.tracePrepared(subjects);
  }

  /** For subjects that `prepare` has seen. */
  tracePrepared(subjects: readonly Subject[]): Traced {
    if (!this.options.record) throw new Error('trace needs a session that was opened with record');
    const trail = new Trail();
    this.recorder.trail?.parts.add(trail);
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

  /** Tells all that the work looked at through this session, which must be one that records. */
  consulting<T>(work: () => T): { value: T; consulted: [Consulted, ...Consulted[]] } {
    const trail = new Trail();
    return { value: this.recorder.within(trail, work), consulted: consultedIn(trail) };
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
      return fileKind && this.views.open(path, fileKind, root);
    } catch (error) {
      // A linted file that cannot be read fails in its own right, and must not silence the rules of its neighbours.
      if (error instanceof InputError && this.finder.subjectAt(path)) return undefined;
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

  customCodeIn(folder: string): string {
    return this.cascade.forFolder(folder).customCode;
  }

  get isCached(): boolean {
    return this.options.hashedLoads !== undefined;
  }

  filesOfKind(kind: string, root: string): readonly string[] {
    return this.kindLists.filesOf(kind, root);
  }

  /** Records what decides whether another file is linted, and as what. */
  private recordPlace(path: string): void {
    const { trail } = this.recorder;
    if (!trail) return;
    const above = this.places.at(parentOf(path)).trail;
    if (above) trail.parts.add(above);
    for (const name of controlFilesOf(this.catalog)) {
      for (const folder of foldersUp(parentOf(path))) trail.paths.add(childOf(folder, name));
    }
  }

  /** Loads the parsers that these subjects need. */
  async prepare(subjects: readonly Subject[]): Promise<void> {
    const kinds = new Set<string>();
    for (const { roles } of subjects) for (const role of roles) kinds.add(role.kind);
    for (const kind of kinds) {
      const preparing = this.kinds.get(kind)?.prepare?.();
      if (preparing) await preparing;
    }
  }
}

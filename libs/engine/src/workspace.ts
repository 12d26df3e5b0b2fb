import { namesNear, nearestName, type Decoded } from '@agentlint/syntax';
import type { ToolVersions } from './config/config';
import { ConfigFile } from './config/config-file';
import type { ValidateConfig } from './config/validation';
import { digestOf } from './digest';
import { TODAY_FACT, Trail, type Reads, type Recorder } from './footprint';
import type { CrlfCause } from './git/line-ends';
import { anyCaseGlob, escapeGlob } from './globs';
import { IndexQueries, type Index } from './indexes';
import type { FileKind } from './kind';
import { childOf, nameOf, parentOf } from './paths';
import {
  answerTagQuestion,
  findMissingTask,
  MANIFESTS,
  matchesTag,
  tagsByRoot,
  type MissingTask,
  type ProjectGraph,
  type TagQuestion,
  type TagsByRoot,
  type TaskQuestion,
} from './project-graph';
import type { SourceFile } from './source-file';
import type { Content } from './tree/disk';
import type { FileTree } from './tree/file-tree';
import type { Folder } from './tree/folder';

/**
 * `unjudged` is a path that git or Nx ignores, or one outside the workspace: clones differ there, so no rule may say
 * anything of it. A folder without a file is `missing`, as it is in a clone.
 */
export type PathStatus = 'file' | 'folder' | 'missing' | 'unjudged';

export interface Surroundings {
  readonly today: string;
  /** `pending` while the graph is still being built: questions are recorded, and answered as if all were well. */
  readonly graph?: ProjectGraph | 'pending';
  /** Stand in for those of a pending graph. */
  readonly tags?: TagsByRoot;
  /** Whether git may be asked about uncommitted changes, which no cache could keep. */
  readonly git?: boolean;
}

/** The part of a session that knows about kinds of file. */
export interface KindLookup {
  readonly validateConfig: ValidateConfig;
  readonly allKinds: readonly FileKind[];
  toolVersionsIn(folder: string): ToolVersions;
  customCodeIn(folder: string): string;
  readonly isCached: boolean;
  filesOfKind(kind: string, root: string): readonly string[];
  open(path: string, kind: string, root: string): SourceFile | undefined;
}

/**
 * The only view of what lies outside a file. Each question records what its answer depends on, and as little as
 * possible besides: ask the narrowest one that will do. Paths are relative to the workspace root.
 */
export class Workspace {
  private knownTags: TagsByRoot | undefined;
  private readonly indexes = new Map<Index, IndexQueries>();

  constructor(
    private readonly tree: FileTree,
    private readonly recorder: Recorder,
    private readonly surroundings: Surroundings,
    private readonly kinds: KindLookup,
  ) {}

  status(path: string): PathStatus {
    const location = this.tree.locate(path);
    if (location.type === 'file' || location.type === 'unjudged') return location.type;
    if (location.type === 'special') return 'unjudged';
    if (location.type === 'loop') return 'missing';
    if (location.type === 'folder' && (path === '' || this.holdsFile(location.folder))) return 'folder';

    this.recorder.trail?.globs.push({ folder: location.path, pattern: '**/*' });
    // A folder whose whole content is ignored is there in one clone and not in the next.
    const folder = location.type === 'folder' ? location.folder : location.parent.child(nameOf(location.path));
    const reason = folder.whyHidden('any-file', false);
    if (reason) this.tree.noteHidden(folder.path, reason);
    return reason ? 'unjudged' : 'missing';
  }

  /** Cheaper than `status` where a folder of that name would not matter. */
  isFile(path: string): boolean {
    return this.tree.fileAt(path) !== undefined;
  }

  /** The same for a path from a folder. It is quicker, above all where there is no such file. */
  hasFile(folder: string, path: string): boolean {
    return this.tree.hasFile(folder, path);
  }

  /** True spares a longer question about what lies at this path. It is never true while a footprint is recorded. */
  surelyLacks(folder: string, path: string): boolean {
    return this.tree.surelyLacks(folder, path);
  }

  /** The path after following symbolic links. */
  realPath(path: string): string {
    return this.tree.locate(path).path;
  }

  read(path: string): string | undefined {
    return this.content(path)?.text;
  }

  content(path: string): Content | undefined {
    const realPath = this.tree.fileAt(path);
    if (realPath === undefined) return undefined;
    this.recorder.reads?.push(realPath);
    return this.tree.disk.read(realPath);
  }

  /** Lists in `reads` the files whose text the work reads, so that their secrets can be masked. */
  noting<T, C = undefined>(reads: Reads | undefined, work: (context: C) => T, context?: C): T {
    return this.recorder.noting(reads, work, context);
  }

  /** The text of a file that `noting` has listed. It is in the footprint already. */
  reread(path: string): string {
    return this.recorder.aside(() => this.noting(undefined, () => this.readAnywhere(path).text));
  }

  /** Reads a file that the config names, even an ignored one or one outside the workspace. Throws if it cannot. */
  readAnywhere(path: string): Decoded {
    const location = this.tree.locate(path);
    this.recorder.trail?.aside.paths.add(location.path);
    const content = this.tree.disk.read(location.path);
    this.recorder.reads?.push(path);
    // Keyed by content, since such a file's path may differ from one machine to the next.
    if (location.type !== 'file') this.recorder.trail?.facts.push([`content:${digestOf(content.text)}`, nameOf(path)]);
    return content;
  }

  /**
   * A config file, or with `section` a pack's own JSON or TOML file that holds what that key would, at its top or
   * under the keys of `table`. Throws at a mistake in it.
   */
  readConfig(path: string, section?: string, table?: readonly string[]): ConfigFile {
    const { validateConfig } = this.kinds;
    const validate: ValidateConfig = (values) => {
      if (section === undefined) return validateConfig(values);
      const errors = validateConfig({ [section]: values });
      return errors.map((error) => ({ ...error, instancePath: error.instancePath.slice(section.length + 1) }));
    };
    return new ConfigFile(path, this.readAnywhere(path), validate, table);
  }

  /** Undefined where there is no such file, or no way to tell. */
  isExecutable(path: string): boolean | undefined {
    const location = this.tree.locate(path);
    if (location.type !== 'file') return undefined;
    const executable = this.tree.disk.isExecutable(location.path);
    if (!executable) this.recorder.trail?.facts.push([`executable:${location.path}`, String(executable)]);
    return executable;
  }

  /** Where the CRLF line ends of a file come from. Undefined where it has none, or there is no way to tell. */
  crlfCause(path: string): CrlfCause | undefined {
    const realPath = this.tree.fileAt(path);
    if (realPath === undefined || !this.tree.disk.read(realPath).text.includes('\r\n')) return undefined;
    const cause = this.tree.disk.git.crlfCause(realPath);
    if (cause !== 'file') this.recorder.trail?.facts.push([`crlf:${realPath}`, String(cause)]);
    return cause;
  }

  /** The existing path that a missing one most likely means: in another letter case, or a sibling spelt alike. */
  nearest(path: string): string | undefined {
    const parent = parentOf(path);
    const folder = this.status(parent) === 'folder' ? parent : this.inOtherCase(parent);
    if (folder === undefined) return undefined;
    const name = nameOf(path);
    if (folder !== parent && this.exists(childOf(folder, name))) return childOf(folder, name);
    return this.pickSibling(folder, (names) => nearestName(name, names));
  }

  /** The existing path that differs from a missing one in letter case alone. */
  inOtherCase(path: string): string | undefined {
    if (path === '') return undefined;
    const parent = parentOf(path);
    const folder = this.status(parent) === 'folder' ? parent : this.inOtherCase(parent);
    if (folder === undefined) return undefined;
    const name = nameOf(path).toLowerCase();
    const found = this.pickSibling(folder, (names) =>
      namesNear(name, names, 0).find((one) => one.toLowerCase() === name),
    );
    if (found === undefined && folder === parent) {
      // Renaming the file away from its other spelling changes the answer too.
      this.recorder.trail?.globs.push({ folder, pattern: anyCaseGlob(escapeGlob(name)) });
    }
    return found;
  }

  /** One file that matches. Only that file is recorded, so the other matches can change freely. */
  firstMatch(folder: string, patterns: readonly string[]): string | undefined {
    for (const pattern of patterns) {
      const found = this.recorder.shared(firstMatchOf, `${folder}\0${pattern}`, this.tree);
      if (found === undefined) continue;
      this.tree.locate(found);
      return found;
    }
    for (const pattern of patterns) this.recorder.trail?.globs.push({ folder, pattern });
    return undefined;
  }

  /** Every file that matches, sorted. A change to any of them concerns the asker. */
  allMatches(folder: string, patterns: readonly string[]): string[] {
    const found = new Set(patterns.flatMap((pattern) => this.tree.matches(folder, pattern)));
    const trail = this.recorder.trail;
    for (const pattern of patterns) trail?.globs.push({ folder, pattern });
    for (const path of found) trail?.paths.add(path);
    return [...found].sort();
  }

  /** The files that an index holds under a key. Only those are recorded, or all that it covers while there is none. */
  lookup(index: Index, key: string): readonly string[] {
    return this.shared(this.queriesOf(index).lookup, key);
  }

  /** Whether an index has such a key. One file that gives it is recorded, or all that it covers while there is none. */
  hasKey(index: Index, test: (key: string) => boolean): boolean {
    return this.queriesOf(index).hasKey(test);
  }

  /** The names of the folders directly in one, sorted. Their content is not recorded. */
  subfolders(folder: string): string[] {
    const location = this.tree.locate(folder);
    this.recorder.trail?.globs.push({ folder, pattern: '*' });
    if (location.type !== 'folder') return [];
    const isFolder = (name: string): boolean => this.status(childOf(folder, name)) === 'folder';
    // An empty folder is asked about again on the record, since it may get a file.
    const names = this.tree
      .namesIn(location.folder)
      .filter((name) => location.folder.entries.get(name) === 'folder')
      .filter((name) => this.recorder.aside(() => isFolder(name)) || isFolder(name));
    this.recorder.trail?.facts.push([`subfolders:${folder}`, digestOf(names.join('/'))]);
    return names;
  }

  /** Every key of an index, sorted. A change to any file that it covers concerns the asker. */
  keys(index: Index): readonly string[] {
    return this.shared(this.queriesOf(index).keys, '');
  }

  /** The catalog's, which are the same for every workspace. */
  get allKinds(): readonly FileKind[] {
    return this.kinds.allKinds;
  }

  /** The versions of the tools that the team uses in a folder. */
  toolVersionsIn(folder: string): ToolVersions {
    return this.kinds.toolVersionsIn(folder);
  }

  /** The text of the folder's custom rules, where they use a reference on demand. It shows what they may ask of it. */
  customCodeIn(folder: string): string {
    return this.kinds.customCodeIn(folder);
  }

  /** Whether the results go into a cache, whose key stands only for what tracing asked. */
  get isCached(): boolean {
    return this.kinds.isCached;
  }

  /** The linted files of one kind that share a root, such as the agents of one tree. Sorted. */
  filesOfKind(kind: string, root: string): readonly string[] {
    return this.kinds.filesOfKind(kind, root);
  }

  /** Another file, parsed as that kind. Undefined if it is missing, binary or past a limit. */
  open(path: string, kind: string, root = parentOf(path)): SourceFile | undefined {
    const file = this.kinds.open(path, kind, root);
    if (file) this.recorder.reads?.push(file.realPath);
    return file;
  }

  /** Work that many files need, done once for each key. Pass a function that is defined once; keep its result small. */
  shared<T>(compute: (key: string, workspace: Workspace) => T, key: string): T {
    return this.recorder.shared(compute, key, this);
  }

  /** Depends on the computed value alone, not on the files behind it: one entry of a state file, say. */
  dependOnValue<T>(name: string, compute: () => T): T {
    const outer = this.recorder.trail;
    if (!outer) return this.noting(undefined, compute);
    const inner = new Trail();
    outer.aside.parts.add(inner);
    try {
      const value = this.noting(undefined, () => this.recorder.within(inner, compute));
      if (value !== undefined) outer.facts.push([name, digestOf(JSON.stringify(value))]);
      outer.partlyRead.push(...inner.flatten().paths);
      return value;
    } catch (error) {
      outer.parts.add(inner);
      throw error;
    }
  }

  /** As YYYY-MM-DD. Asking makes the result last a day at most, unless it is asked inside `dependOnValue`. */
  today(): string {
    this.recorder.trail?.facts.push([TODAY_FACT, this.surroundings.today]);
    return this.surroundings.today;
  }

  get hasGraph(): boolean {
    return this.surroundings.graph !== undefined;
  }

  /** True while a task's inputs are worked out. No rule runs then, and any project may yet get any tag. */
  get isGraphPending(): boolean {
    return this.surroundings.graph === 'pending';
  }

  /** What the project graph lacks for this task. Its answer must lead to no further question. */
  missingTask(question: TaskQuestion): MissingTask | undefined {
    const { graph } = this.surroundings;
    this.recorder.trail?.taskQuestions.push(question);
    return typeof graph === 'object' ? findMissingTask(graph, question) : undefined;
  }

  /** By the project graph where there is one, and otherwise by the tags that the project's manifests declare. */
  hasTag(root: string, declaredTags: readonly string[], patterns: readonly string[]): boolean {
    const question = { root, patterns, declared: matchesTag(declaredTags, patterns) };
    const answer = answerTagQuestion(this.graphTags, question);
    this.recorder.trail?.tagQuestions.push(question);
    if (answer !== question.declared)
      this.recorder.trail?.facts.push([`tag:${root}:${patterns.join()}`, String(answer)]);
    return answer;
  }

  /** The roots of the graph's projects that have such a tag, sorted. Ask only what the manifests cannot tell. */
  taggedInGraph(patterns: readonly string[], among: NonNullable<TagQuestion['among']>): string[] {
    const hasManifest = (root: string): boolean =>
      this.recorder.aside(() => MANIFESTS.some((name) => this.isFile(childOf(root, name))));
    const roots = Object.entries(this.graphTags)
      .filter(([root, tags]) => matchesTag(tags, patterns) && (among === 'all' || !hasManifest(root)))
      .map(([root]) => root)
      .sort();
    const { trail } = this.recorder;
    trail?.tagQuestions.push({ root: '', patterns, declared: false, among });
    if (roots.length > 0) trail?.facts.push([`tagged:${among}:${patterns.join()}`, digestOf(JSON.stringify(roots))]);
    return roots;
  }

  private get graphTags(): TagsByRoot {
    const { graph, tags = {} } = this.surroundings;
    return (this.knownTags ??= typeof graph === 'object' ? tagsByRoot(graph) : tags);
  }

  /** Undefined in a cached task, and where there is no repository. */
  uncommitted(folder: string): readonly string[] | undefined {
    return this.surroundings.git ? this.tree.disk.uncommitted(folder) : undefined;
  }

  private queriesOf(index: Index): IndexQueries {
    let queries = this.indexes.get(index);
    if (!queries) this.indexes.set(index, (queries = new IndexQueries(index, this, this.recorder)));
    return queries;
  }

  private exists(path: string): boolean {
    const status = this.status(path);
    return status === 'file' || status === 'folder';
  }

  private holdsFile(folder: Folder): boolean {
    const witness = this.recorder.shared(firstMatchOf, `${folder.path}\0**/*`, this.tree);
    if (witness !== undefined) this.recorder.trail?.paths.add(witness);
    return witness !== undefined;
  }

  /** Only the chosen name is recorded: a better one that appears later is recorded in its turn. */
  private pickSibling(folder: string, pick: (names: readonly string[]) => string | undefined): string | undefined {
    const location = this.tree.locate(folder);
    if (location.type !== 'folder') return undefined;
    let names = this.tree.namesIn(location.folder);
    for (let name = pick(names); name !== undefined; name = pick(names)) {
      const path = childOf(folder, name);
      if (this.recorder.aside(() => this.exists(path)) && this.exists(path)) return path;
      names = names.filter((one) => one !== name);
    }
    return undefined;
  }
}

function firstMatchOf(key: string, tree: FileTree): string | undefined {
  const cut = key.indexOf('\0');
  return tree.matches(key.slice(0, cut), key.slice(cut + 1), 1)[0];
}

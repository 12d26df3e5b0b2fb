import { join } from 'node:path';
import { digestOf } from '../digest';
import type { Failure } from '../failure';
import { addTo } from '../groups';
import { childOf, foldersUp, nameOf, parentOf } from '../paths';
import { gitFoldersOf, textAt, type GitFolders } from './folders';
import { GitIndex, indexStampOf, isConflicted, isSkipped, modeOf, MODES, objectOf, type IndexEntry } from './git-index';
import { crlfCausesAround, type CrlfCause } from './line-ends';
import { readObjects } from './objects';
import { indexFileOf, runGit } from './run';
import { readSetup, WITHOUT_GIT, type Setup, type SetupReading } from './setup';

/** What git was asked. Its files are rewritten all day, so only a changed answer makes a result stale. */
export interface GitObserved {
  /** The first answer to each question. */
  readonly answers: Map<string, string>;
  /** The files whose change may change an answer. Absolute. */
  readonly sources: Set<string>;
}

type Question = 'setup' | 'attributes' | 'tracks' | 'tracksFileIn' | 'mode' | 'links' | 'skipped' | 'crlf';

/** These rest on more than the index. */
const CLONE_QUESTION = /^(?:setup|attributes):/;
const NO_REPOSITORY: SetupReading = {
  setup: WITHOUT_GIT,
  sources: [],
  attributeFiles: [],
};

/** What git knows of a workspace. Git is started once for its settings, and again only for a question that needs it. */
export class Repository {
  private readonly folders: GitFolders | undefined;
  private knownIndex: GitIndex | undefined;
  private refusal: string | undefined;
  private knownLinks: ReadonlySet<string> | undefined;
  private knownSkipped: ReadonlyMap<string, IndexEntry> | undefined;
  private skippedByName: Map<string, string[]> | undefined;
  private readonly objects = new Map<string, Buffer>();
  private readonly crlfCauses = new Map<string, CrlfCause>();

  constructor(
    root: string,
    private readonly observed?: GitObserved,
    /** As another thread has read it. */
    private knownReading?: SetupReading,
  ) {
    this.folders = gitFoldersOf(root);
  }

  get setup(): Setup {
    return this.reading.setup;
  }

  /** Why git does not answer, though it is installed and there is a repository. */
  get failure(): Failure | undefined {
    const refuses = this.folders && this.setup.git === 'refuses';
    if (refuses) this.refusal ??= runGit(this.folders, ['rev-parse'])?.complaint;
    const complaint = refuses ? this.refusal : this.knownIndex?.complaint;
    if (complaint === undefined) return undefined;
    const cause = /dubious ownership|unsafe repository/.test(complaint)
      ? `git refuses this repository, because another user owns it. If you trust it, run 'git config --global --add safe.directory "$PWD"' in its top folder`
      : `git cannot read this repository (${complaint.replaceAll(this.folders?.top ?? '', '.')})`;
    return { message: `${cause}. Until then, checks that need git are left out, and no file is fixed.` };
  }

  /** Whether the index, and not the disk, says which files are executable. */
  get holdsModes(): boolean {
    return process.platform === 'win32' || !this.setup.fileMode || this.setup.git === 'refuses';
  }

  /** Changes whenever git writes its index. */
  get indexStamp(): string {
    return this.folders ? indexStampOf(this.folders) : '';
  }

  tracks(path: string): boolean {
    return this.noted('tracks', path, this.index.get(path) !== undefined);
  }

  tracksFileIn(folder: string): boolean {
    return this.noted('tracksFileIn', folder, this.index.hasFileIn(folder));
  }

  /** Undefined for an untracked file. */
  isExecutable(path: string): boolean | undefined {
    const entry = this.index.get(path);
    return this.noted('mode', path, entry && modeOf(entry) === MODES.executable);
  }

  /** The symbolic links that this clone checks out as text files. */
  get linksAsText(): ReadonlySet<string> {
    if (this.knownLinks) return this.knownLinks;
    const links = this.setup.symlinks ? [] : this.index.entries.filter((entry) => modeOf(entry) === MODES.link);
    const paths = links.map(({ path }) => path);
    this.noted('links', '', this.observed && digestOf(paths.join('\0')));
    return (this.knownLinks = new Set(paths));
  }

  /** The files that a sparse checkout leaves out. */
  get skipped(): ReadonlyMap<string, IndexEntry> {
    if (this.knownSkipped) return this.knownSkipped;
    const entries = this.setup.sparse ? this.index.entries.filter(isSkipped) : [];
    this.noted('skipped', '', this.observed && digestOf(entries.map(({ record }) => record).join('\0')));
    return (this.knownSkipped = new Map(entries.map((entry) => [entry.path, entry])));
  }

  /** Undefined where a partial clone has not fetched it. */
  contentOfSkipped(entry: IndexEntry): Buffer | undefined {
    if (!this.skippedByName) {
      this.skippedByName = new Map();
      for (const one of this.skipped.values()) addTo(this.skippedByName, nameOf(one.path), objectOf(one));
    }
    // Whoever reads one package.json soon reads the others.
    const ids = this.skippedByName.get(nameOf(entry.path));
    this.skippedByName.delete(nameOf(entry.path));
    if (ids && this.folders) for (const [id, content] of readObjects(this.folders, ids)) this.objects.set(id, content);
    return this.objects.get(objectOf(entry));
  }

  /** For a file that has CRLF line ends here. Undefined where git refuses to tell. */
  crlfCause(path: string): CrlfCause | undefined {
    const { folders } = this;
    const { git, autocrlf, prefix } = this.setup;
    if (!folders || git !== 'answers') return git === 'refuses' ? undefined : 'file';
    if (!this.crlfCauses.has(path)) {
      const tracked = this.index.get(path) !== undefined;
      this.crlfCauses.set(path, 'file');
      for (const [file, cause] of crlfCausesAround(folders, path, { tracked, autocrlf }))
        this.crlfCauses.set(file, cause);
    }
    if (this.observed) {
      const above = foldersUp(parentOf(childOf(prefix, path))).map((one) => join(folders.top, one, '.gitattributes'));
      for (const file of [...above, ...this.reading.attributeFiles]) this.noteAttributes(file);
    }
    return this.noted('crlf', path, this.crlfCauses.get(path));
  }

  /** Stages the executable bit of these files, and none of their content. Throws where git cannot. */
  stageExecutable(paths: readonly string[]): void {
    const entries = paths.flatMap((path) => this.index.get(path) ?? []);
    if (!this.folders || entries.length === 0) return;
    if (entries.some(isConflicted)) throw new Error('a merge conflict must be resolved first');
    const { prefix } = this.folders;
    const input = entries.map((entry) => `${MODES.executable} ${objectOf(entry)}\t${childOf(prefix, entry.path)}\0`);
    const complaint = runGit(this.folders, ['update-index', '-z', '--index-info'], input.join(''))?.complaint;
    if (complaint !== undefined) throw new Error(`git cannot update its index (${complaint})`);
  }

  /** Whether git still gives these answers. Pass the `indexStamp` of their time to spare reading an unchanged index. */
  static confirms(root: string, answers: Iterable<readonly [string, string]>, indexStamp?: string): boolean {
    const now: GitObserved = { answers: new Map(), sources: new Set() };
    const repository = new Repository(root, now);
    const isSameIndex = indexStamp === repository.indexStamp;
    return [...answers].every(([key, answer]) => {
      if (isSameIndex && !CLONE_QUESTION.test(key)) return true;
      const colon = key.indexOf(':');
      repository.ask(key.slice(0, colon) as Question, key.slice(colon + 1));
      return now.answers.get(key) === answer;
    });
  }

  private ask(question: Question, path: string): void {
    const ways: Record<Question, () => unknown> = {
      setup: () => this.setup,
      attributes: () => this.noteAttributes(path),
      tracks: () => this.tracks(path),
      tracksFileIn: () => this.tracksFileIn(path),
      mode: () => this.isExecutable(path),
      links: () => this.linksAsText,
      skipped: () => this.skipped,
      crlf: () => this.crlfCause(path),
    };
    ways[question]();
  }

  get reading(): SetupReading {
    if (this.knownReading) return this.knownReading;
    const reading = (this.knownReading = this.folders ? readSetup(this.folders) : NO_REPOSITORY);
    for (const source of reading.sources) this.observed?.sources.add(source);
    this.noted('setup', '', this.observed && digestOf(JSON.stringify(reading.setup)));
    return reading;
  }

  private get index(): GitIndex {
    if (this.knownIndex) return this.knownIndex;
    if (!this.folders || this.setup.git !== 'answers') return GitIndex.EMPTY;
    this.observed?.sources.add(indexFileOf(this.folders));
    return (this.knownIndex = GitIndex.read(this.folders));
  }

  private noteAttributes(file: string): void {
    if (this.observed?.sources.has(file) && this.observed.answers.has(`attributes:${file}`)) return;
    this.observed?.sources.add(file);
    this.noted('attributes', file, digestOf(textAt(file)));
  }

  private noted<T extends string | boolean | undefined>(question: Question, path: string, answer: T): T {
    const answers = this.observed?.answers;
    if (answers && !answers.has(`${question}:${path}`)) answers.set(`${question}:${path}`, String(answer));
    return answer;
  }
}

import {
  absorb,
  causeOf,
  fixFiles,
  FolderWatcher,
  KeptResults,
  LoadedModules,
  openSession,
  today,
  type Diagnostic,
  type FileResult,
  type OpenOptions,
} from '@agentlint/api';
import type { Findings, LinterMessage, LinterOptions, OpenFile, Questions, Suppression } from './messages';
import { suppressionFor } from './suppression';

const NO_THREADS = { workers: 0 };

/** Lints the open files of one workspace, and keeps each result until a change in a buffer or on disk concerns it. */
export class Linter implements Questions {
  private readonly watcher: FolderWatcher;
  private readonly kept: KeptResults;
  private readonly modules: LoadedModules;
  /** By real path. */
  private texts = new Map<string, string>();
  private onDisk = new Map<string, boolean>();
  private readonly warnings = new Set<string>();
  private isWatching = true;
  private day: string | undefined;

  constructor(
    private readonly options: LinterOptions,
    private readonly tell: (message: LinterMessage) => void,
  ) {
    const { root } = options;
    this.watcher = new FolderWatcher(root);
    this.kept = new KeptResults({ root, folders: [], files: [], display: (path) => path });
    this.modules = new LoadedModules(root, this.watcher.observed.files);
    this.watch(() => tell({ changed: true })).catch((error: unknown) => {
      this.isWatching = false;
      tell({ warning: `changes on disk will show only after an edit, since a folder ${causeOf(error)}` });
    });
  }

  async lint(files: readonly OpenFile[]): Promise<Findings | 'outdated'> {
    const { kept, watcher, modules, onDisk } = this;
    if ([...onDisk.keys()].some((path) => modules.outdatedBy(path))) return 'outdated';
    this.onDisk = new Map();
    absorb(onDisk, kept, watcher);
    absorb(this.takeTexts(files), kept, watcher);
    const day = today();
    if (day !== this.day || !this.isWatching) kept.invalidate('');
    this.day = day;

    const session = openSession({ ...this.sessionOptions(), record: true, observed: watcher.observed });
    const { report, relinted } = await kept.refresh(session, NO_THREADS, { files: files.flatMap(pathsOf) });
    modules.note(report, relinted);
    const { results } = kept;
    return { diagnostics: files.map((file) => diagnosticsOf(file, results)), failures: report.failures ?? [] };
  }

  async fixAll(file: OpenFile): Promise<string | undefined> {
    const options = this.sessionOptions(file);
    const { subjects } = openSession(options).discover({ files: pathsOf(file) });
    const { changes, failures } = await fixFiles(options, subjects, { ...NO_THREADS, dryRun: true });
    for (const { file: path, message } of failures) this.warnOnce(`${path}: ${message}`);
    return changes.find(({ path }) => path === file.realPath)?.text;
  }

  suppress(file: OpenFile, diagnostic: Diagnostic): Promise<Suppression | undefined> {
    return suppressionFor(diagnostic, file.text, (text) => openSession(this.sessionOptions({ ...file, text })));
  }

  /** Editors ask for all fixes at each move of the cursor. */
  private warnOnce(warning: string): void {
    if (!this.warnings.has(warning)) this.tell({ warning });
    this.warnings.add(warning);
  }

  private sessionOptions(file?: OpenFile): OpenOptions {
    const { root, trusted } = this.options;
    const texts = file ? new Map(this.texts).set(file.realPath, file.text) : this.texts;
    const overlay = Object.fromEntries([...texts].map(([path, text]) => [path, { text }]));
    // A repository's own config can make git run a program, so git needs trust as custom rules do.
    return { root, overlay, respectIgnores: true, importersAbove: true, customRules: trusted, git: trusted };
  }

  /** Returns the buffers' changes as the watcher would give them: one that opens or closes may be a whole new file. */
  private takeTexts(files: readonly OpenFile[]): Map<string, boolean> {
    const before = this.texts;
    const now = (this.texts = new Map(files.map(({ realPath, text }) => [realPath, text])));
    const changed = [...before.keys(), ...now.keys()].filter((path) => before.get(path) !== now.get(path));
    return new Map(changed.map((path) => [path, before.has(path) !== now.has(path)]));
  }

  private async watch(onChange: () => void): Promise<void> {
    for (let events; (events = await this.watcher.next()); onChange()) {
      for (const [path, moved] of events) this.onDisk.set(path, moved || this.onDisk.get(path) === true);
    }
  }
}

/** A link's findings may be reported under its target alone, and the editor shows one text for both. */
function pathsOf({ path, realPath }: OpenFile): string[] {
  return [...new Set([path, realPath])];
}

function diagnosticsOf(file: OpenFile, results: readonly FileResult[]): Diagnostic[] {
  const paths = pathsOf(file);
  const all = results.flatMap((result) => (paths.includes(result.path) ? result.diagnostics : []));
  return [...new Map(all.map((one) => [[one.rule, one.line, one.column, one.message].join('\0'), one])).values()];
}

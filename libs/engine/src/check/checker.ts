import type { Catalog } from '../catalog';
import type { Cascade } from '../config/cascade';
import { viewsNamedIn } from '../config/custom-rules';
import type { ActiveRule, FileSettings, RuleGroup } from '../config/file-settings';
import type { Imported } from '../discovery/imported';
import { failuresOf } from '../failure';
import type { FileResult } from '../finding';
import { groupBy } from '../groups';
import type { Exclusion, FileKind, Subject } from '../kind';
import { parentOf } from '../paths';
import { appliesTo, referencesOf, type Reference, type ReferenceContext, type RuleInfo } from '../rule';
import type { SourceFile } from '../source-file';
import type { FileTree } from '../tree/file-tree';
import type { Workspace } from '../workspace';
import { BASELINE_FILE, readBaseline } from './baseline';
import { beyondBaseline, capped, toDiagnostic, withoutHidden } from './diagnostics';
import { FileCheck } from './file-check';
import { defectFrom, defectOf, load, type Defect, type Loaded, type Views } from './load';
import { LINK_AS_TEXT, LINK_AS_TEXT_PROBLEM, OWN_RULES, UNUSED_SUPPRESSION } from './own-rules';
import { referenceContext } from './references';
import { beyondTarget, leavesProject } from './repeats';
import { runRules, RuleRunner } from './run-rules';
import { SuppressedInConfig } from './suppressed-in-config';
import { Suppressions } from './suppressions';

export interface CheckOptions {
  /** False reports what the baseline would hide. */
  readonly baseline?: boolean;
  /** False lifts the limit of 100 findings for each rule and file. */
  readonly cap?: boolean;
  readonly customRules?: boolean;
}

export interface CheckerContext {
  readonly catalog: Catalog;
  readonly kinds: ReadonlyMap<string, FileKind>;
  readonly tree: FileTree;
  readonly views: Views;
  readonly workspace: Workspace;
  readonly cascade: Cascade;
  /** What a file is linted as by its place. While a trail is written, all that decides this is recorded. */
  subjectAt(path: string): Subject | undefined;
  /** Whether its place makes it a harness file, ignored or not. */
  isHarnessFile(path: string): boolean;
}

/** A file as each kind that accepts it reads it. */
interface Opened {
  readonly views: readonly SourceFile[];
  readonly defect?: Defect;
  readonly exclusion?: Exclusion;
}

/** A subject on its way through the stages. It leaves them as soon as it has a result. */
interface PendingFile {
  readonly subject: Subject;
  read: { readonly settings: FileSettings; readonly loaded: Loaded } | undefined;
  file: AcceptedFile | undefined;
  result: FileResult | undefined;
}

/** A file that some kind accepts. */
interface AcceptedFile {
  readonly first: SourceFile;
  readonly opened: Opened;
  readonly check: FileCheck;
  /** Of the first view. */
  readonly references: ReferenceContext;
  /** By the baseline. */
  readonly accepted: ReadonlyMap<string, number> | undefined;
  /** The kinds whose rules have been run on this text. */
  readonly covered: string[];
}

const NONE: readonly never[] = [];
/** A batch is held in memory with its trees. */
const [BATCH_FILES, BATCH_BYTES] = [256, 768 * 1024];

/** Takes subjects from bytes to findings. */
export class Checker {
  private readonly referencesByKind = new Map<string, readonly Reference<unknown>[]>();

  constructor(
    private readonly context: CheckerContext,
    private readonly options: CheckOptions,
  ) {}

  /**
   * Takes a batch through one stage at a time, which is far faster than a file through them all. Never throws: what
   * goes wrong is a failure of one file alone.
   */
  check(subjects: readonly Subject[]): FileResult[] {
    const results: FileResult[] = [];
    while (results.length < subjects.length) {
      const batch = this.readBatch(subjects.slice(results.length, results.length + BATCH_FILES));
      for (const alike of groupBy(batch, ({ subject }) => subject.roles[0]?.kind).values()) {
        alike.forEach((one) => advance(one, this.begin));
        this.runFirstViews(alike.map((one) => one.file).filter((acceptedFile) => acceptedFile !== undefined));
        alike.forEach((one) => advance(one, this.finish));
      }
      batch.forEach(({ result }) => results.push(result as FileResult));
      this.context.views.forget();
    }
    return results;
  }

  /**
   * Asks all that `check` would under any preset and rule settings, and runs no rule. Returns false where no kind
   * accepts the file. What fails here fails again in `check`, which reports it.
   */
  trace(subject: Subject): boolean {
    const { catalog, workspace, cascade } = this.context;
    attempt(() => workspace.shared(readBaseline, BASELINE_FILE));
    const accepted = attempt(() => {
      const settings = cascade.forFile(subject.path);
      const loaded = load(subject, this.context.tree);
      if (typeof loaded === 'string') return true;
      const opened = this.open(subject, loaded, settings);
      const target = opened.views[0] && this.targetElsewhere(opened.views[0]);
      if (target?.subject) this.trace(target.subject);
      const importer = subject.importedBy === undefined ? undefined : this.context.subjectAt(subject.importedBy);
      if (importer) this.importsOf(importer);
      for (const file of opened.defect ? NONE : opened.views) {
        const context = referenceContext(file, workspace, settings);
        for (const reference of this.referencesFor(file.kind)) attempt(() => context.resolve(reference));
        for (const view of viewsNamedIn(workspace.customCodeIn(file.folder), catalog))
          attempt(() => context.resolve(view));
      }
      return opened.views.length > 0 || opened.exclusion !== undefined;
    });
    return accepted ?? true;
  }

  /** What `check` would give as the result's `imports`, without running a rule. */
  importsOf(subject: Subject): readonly Imported[] {
    const { catalog, cascade, tree, workspace } = this.context;
    if (!catalog.imports?.kinds.has(subject.roles[0]?.kind ?? '')) return NONE;
    const imports = attempt(() => {
      const settings = cascade.forFile(subject.path);
      const loaded = load(subject, tree);
      if (typeof loaded === 'string') return NONE;
      const { views, defect } = this.open(subject, loaded, settings);
      return views[0] && !defect ? this.importsIn(referenceContext(views[0], workspace, settings)) : NONE;
    });
    return imports ?? NONE;
  }

  private importsIn({ file, resolve }: ReferenceContext): readonly Imported[] {
    const { imports } = this.context.catalog;
    if (!imports?.kinds.has(file.kind)) return NONE;
    // The rules that follow imports report what fails here.
    const all = attempt(() => resolve(imports.of).filter(({ path }) => !this.context.isHarnessFile(path))) ?? NONE;
    return all.map((one) => ({ ...one, by: file.path }));
  }

  /** As many of the subjects as fit, and at least one. */
  private readBatch(subjects: readonly Subject[]): PendingFile[] {
    const batch: PendingFile[] = [];
    let bytes = 0;
    for (const subject of subjects) {
      const one: PendingFile = { subject, read: undefined, file: undefined, result: undefined };
      advance(one, this.read);
      batch.push(one);
      if ((bytes += one.read?.loaded.content.bytes ?? 0) > BATCH_BYTES) break;
    }
    return batch;
  }

  private readonly read = (one: PendingFile): void => {
    const { path } = one.subject;
    const settings = this.context.cascade.forSubject(one.subject);
    const loaded = load(one.subject, this.context.tree);
    if (typeof loaded === 'string') return void (one.result = skipped(path, { reason: loaded }));
    this.context.views.keep(path, loaded);
    one.read = { settings, loaded };
  };

  private open(subject: Subject, loaded: Loaded, settings: FileSettings): Opened {
    const views: SourceFile[] = [];
    let defect = loaded.defect;
    let exclusion: Exclusion | undefined;
    for (const role of subject.roles) {
      const kind = this.context.kinds.get(role.kind);
      if (!kind) continue;
      const file = this.context.views.of(subject.path, kind, role.root, loaded, settings.toolVersions);
      if (kind.accepts && !(attempt(() => kind.accepts?.(file, settings)) ?? !kind.pack)) continue;
      const excluded = kind.excludes?.(referenceContext(file, this.context.workspace, settings));
      exclusion = excluded ?? exclusion;
      if (excluded) continue;
      views.push(file);
      defect ??= file.derive(defectOf);
    }
    return { views, defect, exclusion };
  }

  private readonly begin = (one: PendingFile): void => {
    if (!one.read) return;
    const { path } = one.subject;
    const { settings, loaded } = one.read;
    const opened = this.open(one.subject, loaded, settings);
    const first = opened.views[0];
    if (!first) return void (one.result = skipped(path, opened.exclusion));
    // Where findings can be taken out again, any of them may end up among those shown.
    const mayStop = (): boolean =>
      this.options.cap !== false && !accepted && suppressionsOf(first, settings).length === 0;
    const check = new FileCheck(settings, mayStop);
    const accepted = this.acceptedIn(path, check);
    if (opened.exclusion?.counts) check.counts = { ...opened.exclusion.counts };
    const references = referenceContext(first, this.context.workspace, settings);
    one.file = { first, opened, check, references, accepted, covered: this.coveredElsewhere(first) };
  };

  private runFirstViews(files: readonly AcceptedFile[]): void {
    const sound = files.filter(({ opened }) => !opened.defect);
    for (const [groups, alike] of groupBy(sound, (acceptedFile) => rulesFor(acceptedFile.first, acceptedFile))) {
      runRules(
        groups,
        alike.map(({ check, first, references }) => new RuleRunner(check, first, this.context.workspace, references)),
      );
    }
  }

  private readonly finish = (one: PendingFile): void => {
    if (!one.file) return;
    const { first, opened, references } = one.file;
    const result = this.asLink(this.judge(one.subject.path, one.file), first);
    const imports = opened.defect ? NONE : this.importsIn(references);
    one.result = imports.length > 0 ? { ...result, imports } : result;
    // What is let go before the batch ends is not copied by the next collection.
    one.read = one.file = undefined;
    this.context.views.release(first.path);
  };

  /** Inside a project, repeats are left out when the results are joined. Another project's task has a report of its own. */
  private asLink(result: FileResult, file: SourceFile): FileResult {
    if (file.realPath === file.path || result.diagnostics.length === 0) return result;
    const target = this.targetElsewhere(file);
    if (!target) return { ...result, sameAs: file.realPath };
    // A baseline records the repeats too, or they would be new once it hides the target's finding.
    const [theirs] = target.subject && this.options.baseline !== false ? this.check([target.subject]) : NONE;
    const diagnostics = beyondTarget(result.diagnostics, theirs?.diagnostics ?? NONE);
    return { ...result, diagnostics, sameAs: `${file.realPath}\0${file.root}` };
  }

  /** Undefined unless the file is a link into another project. */
  private targetElsewhere(file: SourceFile): { readonly subject: Subject | undefined } | undefined {
    if (file.realPath === file.path || !leavesProject(file, this.context.workspace)) return undefined;
    return { subject: this.context.subjectAt(file.realPath) };
  }

  private judge(path: string, acceptedFile: AcceptedFile): FileResult {
    const { first, opened, check, accepted } = acceptedFile;
    const { workspace } = this.context;
    const { settings } = check;
    for (const file of opened.defect ? NONE : opened.views.slice(1)) {
      runRules(rulesFor(file, acceptedFile), [new RuleRunner(check, file, workspace)]);
    }
    const refusal = opened.defect ?? (check.limit && defectFrom(check.limit));
    if (refusal) {
      check.reported = [];
      check.reportOwn(refusal.rule, first, refusal.problem);
    } else {
      if (this.context.tree.disk.isLinkAsText(path)) check.reportOwn(LINK_AS_TEXT, first, LINK_AS_TEXT_PROBLEM);
      this.suppress(check, first, settings);
    }

    if (check.reported.length === 0 && !check.counts) {
      return { path, checked: { file: path, kind: first.kind }, diagnostics: NONE, failures: check.failures };
    }
    const all = check.reported.sort((a, b) => a.problem.start - b.problem.start);
    const fresh = accepted ? beyondBaseline(all, accepted) : all;
    const baselined = all.length - fresh.length;
    // A baseline records the hidden findings too, or they would be new once it hides the one that hid them.
    const shown =
      this.options.baseline === false ? fresh : withoutHidden(fresh, (rule) => settings.lockOn(rule) !== undefined);
    return {
      path,
      checked: {
        file: path,
        kind: first.kind,
        ...(check.counts && { counts: check.counts }),
        ...(baselined > 0 && { baselined }),
      },
      diagnostics: (this.options.cap === false ? shown : capped(shown)).map((one) => toDiagnostic(one, workspace)),
      failures: check.failures,
    };
  }

  /** A CLAUDE.md that links to the AGENTS.md beside it is one text, and each mistake in it one finding. */
  private coveredElsewhere(file: SourceFile): string[] {
    if (file.realPath === file.path || parentOf(file.realPath) !== file.folder) return [];
    return this.context.subjectAt(file.realPath)?.roles.map((role) => role.kind) ?? [];
  }

  private suppress(check: FileCheck, file: SourceFile, settings: FileSettings): void {
    const all = suppressionsOf(file, settings);
    if (all.length === 0) return;
    check.reported = check.reported.filter(({ rule, problem }) => !all.some((one) => one.covers(rule, problem.start)));
    // One text under two names, or rules that did not all run, cannot show that a comment is idle.
    const incomplete = this.options.customRules === false && settings.value('plugins') !== undefined;
    if (incomplete || check.failures.length > 0 || file.realPath !== file.path) return;
    const { hasGraph } = this.context.workspace;
    const judged = (rule: RuleInfo): boolean => settings.isSelected(rule) && (hasGraph || !rule.needsGraph);
    for (const problem of all.flatMap((one) => one.unused([...OWN_RULES, ...settings.rules], judged))) {
      check.reportOwn(UNUSED_SUPPRESSION, file, problem);
    }
  }

  private acceptedIn(path: string, check: FileCheck): ReadonlyMap<string, number> | undefined {
    if (this.options.baseline === false) return undefined;
    try {
      return this.context.workspace.shared(readBaseline, BASELINE_FILE).get(path);
    } catch (error) {
      check.addFailures(failuresOf(error, BASELINE_FILE));
      return undefined;
    }
  }

  private referencesFor(kind: string): readonly Reference<unknown>[] {
    let references = this.referencesByKind.get(kind);
    if (!references) {
      const rules = this.context.catalog.rules.filter((rule) => appliesTo(rule, kind));
      references = [...new Set(rules.flatMap(referencesOf))];
      this.referencesByKind.set(kind, references);
    }
    return references;
  }
}

function suppressionsOf(file: SourceFile, settings: FileSettings): readonly (Suppressions | SuppressedInConfig)[] {
  const comments = Suppressions.of(file, settings);
  const entries = SuppressedInConfig.of(file, settings);
  return comments || entries ? [comments, entries].filter((one) => one !== undefined) : NONE;
}

function advance(one: PendingFile, stage: (one: PendingFile) => void): void {
  try {
    if (!one.result) stage(one);
  } catch (error) {
    const { path } = one.subject;
    const failures = failuresOf(error, path);
    const reason = failures[0]?.file === path ? 'it cannot be read' : 'its config has a mistake';
    one.result = { ...skipped(path, { reason }), failures };
  }
}

function skipped(path: string, why: Exclusion | undefined): FileResult {
  return { path, skipped: why && { file: path, ...why }, diagnostics: NONE, failures: NONE };
}

/** Each rule runs once for a file, in the first of its views that the rule applies to. Ask once for each view. */
function rulesFor({ kind }: SourceFile, { check, covered }: AcceptedFile): readonly RuleGroup[] {
  const isNew = ({ rule }: ActiveRule): boolean => !covered.some((earlier) => appliesTo(rule, earlier));
  const active = check.settings.activeFor(kind);
  const left = covered.length === 0 ? active : active.map(({ when, rules }) => ({ when, rules: rules.filter(isNew) }));
  covered.push(kind);
  return left;
}

function attempt<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}

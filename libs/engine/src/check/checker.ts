import type { Catalog } from '../catalog';
import type { Cascade } from '../config/cascade';
import type { FileSettings, RuleGroup } from '../config/file-settings';
import { failuresOf } from '../failure';
import type { FileResult } from '../finding';
import type { Exclusion, FileKind, Subject } from '../kind';
import { parentOf } from '../paths';
import { appliesTo, type Reference, type RuleInfo } from '../rule';
import type { SourceFile } from '../source-file';
import type { FileTree } from '../tree/file-tree';
import type { Workspace } from '../workspace';
import { BASELINE_FILE, readBaseline } from './baseline';
import { beyondBaseline, capped, toDiagnostic } from './diagnostics';
import { FileCheck } from './file-check';
import { defectFrom, defectOf, load, type Defect, type Views } from './load';
import { OWN_RULES, UNUSED_SUPPRESSION } from './own-rules';
import { referenceContext } from './references';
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
  /** The kinds that a file is linted as in its own right. */
  lintedAs(path: string): readonly string[];
}

/** A file as each kind that accepts it reads it. */
interface Opened {
  readonly views: readonly SourceFile[];
  readonly defect?: Defect;
  readonly exclusion?: Exclusion;
}

const NONE: readonly never[] = [];

/** Takes one subject from bytes to findings. */
export class Checker {
  private readonly referencesByKind = new Map<string, readonly Reference<unknown>[]>();

  constructor(
    private readonly context: CheckerContext,
    private readonly options: CheckOptions,
  ) {}

  /** Never throws: what goes wrong is a failure of this file alone. */
  check(subject: Subject): FileResult {
    const { path } = subject;
    try {
      const settings = this.context.cascade.forFile(path);
      const opened = this.open(subject, settings);
      if (typeof opened !== 'string') return this.judge(path, opened, settings);
      return { path, skipped: { file: path, reason: opened }, diagnostics: NONE, failures: NONE };
    } catch (error) {
      const failures = failuresOf(error, path);
      const reason = failures[0]?.file === path ? 'it cannot be read' : 'its config has a mistake';
      return { path, skipped: { file: path, reason }, diagnostics: NONE, failures };
    }
  }

  /**
   * Asks all that `check` would under any preset and rule settings, and runs no rule. Returns false where no kind
   * accepts the file. What fails here fails again in `check`, which reports it.
   */
  trace(subject: Subject): boolean {
    const { workspace, cascade } = this.context;
    attempt(() => workspace.shared(readBaseline, BASELINE_FILE));
    const accepted = attempt(() => {
      const settings = cascade.forFile(subject.path);
      const opened = this.open(subject, settings);
      if (typeof opened === 'string') return true;
      for (const file of opened.defect ? NONE : opened.views) {
        const context = referenceContext(file, workspace, settings);
        for (const reference of this.referencesOf(file.kind)) attempt(() => context.resolve(reference));
      }
      return opened.views.length > 0 || opened.exclusion !== undefined;
    });
    return accepted ?? true;
  }

  private open(subject: Subject, settings: FileSettings): Opened | string {
    const loaded = load(subject, this.context.tree);
    if (typeof loaded === 'string') return loaded;
    const views: SourceFile[] = [];
    let defect = loaded.defect;
    let exclusion: Exclusion | undefined;
    for (const role of subject.roles) {
      const kind = this.context.kinds.get(role.kind);
      if (!kind) continue;
      const file = this.context.views.of(subject.path, kind, role.root, loaded);
      if (kind.accepts && !(attempt(() => kind.accepts?.(file, settings)) ?? !kind.pack)) continue;
      const excluded = kind.excludes?.(referenceContext(file, this.context.workspace, settings));
      exclusion = excluded ?? exclusion;
      if (excluded) continue;
      views.push(file);
      defect ??= defectOf(file, kind);
    }
    return { views, defect, exclusion };
  }

  private judge(path: string, { views, defect, exclusion }: Opened, settings: FileSettings): FileResult {
    const first = views[0];
    if (!first) return { path, skipped: exclusion && { file: path, ...exclusion }, diagnostics: NONE, failures: NONE };
    const { workspace } = this.context;
    // Where findings can be taken out again, any of them may end up among those shown.
    const mayStop = (): boolean => this.options.cap !== false && !accepted && !Suppressions.of(first);
    const check = new FileCheck(workspace, settings, mayStop);
    const accepted = this.acceptedIn(path, check);
    if (exclusion?.counts) check.counts = { ...exclusion.counts };
    const refusal = defect ?? this.runRules(check, views, settings);
    if (refusal) {
      check.reported = [];
      check.reportOwn(refusal.rule, first, refusal.problem);
    } else {
      this.suppress(check, first, settings);
    }

    if (check.reported.length === 0 && !check.counts) {
      return { path, checked: { file: path, kind: first.kind }, diagnostics: NONE, failures: check.failures };
    }
    const all = check.reported.sort((a, b) => a.problem.start - b.problem.start);
    const fresh = accepted ? beyondBaseline(all, accepted) : all;
    const baselined = all.length - fresh.length;
    return {
      path,
      checked: {
        file: path,
        kind: first.kind,
        ...(check.counts && { counts: check.counts }),
        ...(baselined > 0 && { baselined }),
      },
      diagnostics: (this.options.cap === false ? fresh : capped(fresh)).map((one) => toDiagnostic(one, workspace)),
      failures: check.failures,
    };
  }

  /** Each rule runs once for a file, in the first of its roles that the rule applies to. */
  private runRules(check: FileCheck, views: readonly SourceFile[], settings: FileSettings): Defect | undefined {
    const covered = this.coveredElsewhere(views[0]);
    try {
      for (const file of views) {
        const active = settings.activeFor(file.kind);
        check.run(file, covered.length === 0 ? active : active.map((group) => without(group, covered)));
        covered.push(file.kind);
      }
      return undefined;
    } catch (error) {
      return defectFrom(error);
    }
  }

  /** A CLAUDE.md that links to the AGENTS.md beside it is one text, and each mistake in it one finding. */
  private coveredElsewhere(file: SourceFile | undefined): string[] {
    if (!file || file.realPath === file.path || parentOf(file.realPath) !== file.folder) return [];
    return [...this.context.lintedAs(file.realPath)];
  }

  private suppress(check: FileCheck, file: SourceFile, settings: FileSettings): void {
    const suppressions = Suppressions.of(file);
    if (!suppressions) return;
    check.reported = check.reported.filter(({ rule, problem }) => !suppressions.covers(rule, problem.start));
    // One text under two names, or rules that did not all run, cannot show that a comment is idle.
    const incomplete = this.options.customRules === false && settings.value('plugins') !== undefined;
    if (incomplete || check.failures.length > 0 || file.realPath !== file.path) return;
    const { hasGraph } = this.context.workspace;
    const judged = (rule: RuleInfo): boolean => settings.isSelected(rule) && (hasGraph || !rule.needsGraph);
    for (const problem of suppressions.unused([...OWN_RULES, ...settings.rules], judged)) {
      check.reportOwn(UNUSED_SUPPRESSION, file, problem);
    }
  }

  private acceptedIn(path: string, check: FileCheck): ReadonlyMap<string, number> | undefined {
    if (this.options.baseline === false) return undefined;
    try {
      return this.context.workspace.shared(readBaseline, BASELINE_FILE).get(path);
    } catch (error) {
      check.failures.push(...failuresOf(error, BASELINE_FILE));
      return undefined;
    }
  }

  private referencesOf(kind: string): readonly Reference<unknown>[] {
    let references = this.referencesByKind.get(kind);
    if (!references) {
      const rules = this.context.catalog.rules.filter((rule) => appliesTo(rule, kind));
      references = [...new Set(rules.flatMap((rule) => Object.values(rule.references ?? {})))];
      this.referencesByKind.set(kind, references);
    }
    return references;
  }
}

function without({ when, rules }: RuleGroup, kinds: readonly string[]): RuleGroup {
  return { when, rules: rules.filter(({ rule }) => !kinds.some((kind) => appliesTo(rule, kind))) };
}

function attempt<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}

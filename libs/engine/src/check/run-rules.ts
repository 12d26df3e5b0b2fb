import type { ActiveRule, RuleGroup } from '../config/file-settings';
import type { Problem, ReferenceContext, Rule, RuleContext } from '../rule';
import type { SourceFile } from '../source-file';
import type { Workspace } from '../workspace';
import { MOST_FINDINGS_COUNTED } from './diagnostics';
import type { FileCheck } from './file-check';
import { refuseMalformed } from './problem-form';
import { referenceContext } from './references';

type Writable<T> = { -readonly [Key in keyof T]: T[Key] };

/** Thrown through a rule to end it. */
const ENOUGH = Symbol('enough findings');
const NOTHING = {};

/** Runs rules, one at a time, on one view of a file. */
export class RuleRunner {
  /** Rules run one at a time, so one context serves them all. */
  readonly context: Writable<RuleContext>;
  private active: ActiveRule | undefined = undefined;
  /** The rule that reported last, and how often. */
  private reporter: ActiveRule | undefined = undefined;
  private reports = 0;

  constructor(
    private readonly check: FileCheck,
    private readonly file: SourceFile,
    workspace: Workspace,
    private readonly references: ReferenceContext = referenceContext(file, workspace, check.settings),
  ) {
    this.context = {
      file,
      references: NOTHING,
      options: NOTHING,
      config: check.settings,
      report: (problem) => {
        refuseMalformed(problem, file, workspace);
        if (this.active) check.add(this.active.rule, this.active.level, file, this.revised(problem, this.active.rule));
        check.findings.add();
        if (this.reporter !== this.active) [this.reporter, this.reports] = [this.active, 0];
        if (++this.reports === MOST_FINDINGS_COUNTED && check.mayStop()) throw ENOUGH;
      },
      count: (label, amount) => check.count(label, amount),
    };
  }

  private revised(problem: Problem, { problemRevisions = [] }: Rule): Problem {
    return problemRevisions.reduce((latest, { revise }) => revise(latest, this.references), problem);
  }

  concerns({ when, rules }: RuleGroup): boolean {
    try {
      return !this.check.limit && (when?.(this.file) ?? true);
    } catch (error) {
      for (const { rule } of rules) this.check.fail(rule, this.file, error);
      return false;
    }
  }

  /** A large run does this for a few hundred thousand pairs of a rule and a file, so it takes few steps. */
  static runOnEach(active: ActiveRule, runners: readonly RuleRunner[]): void {
    const { wanted, resolved, options, check } = active;
    for (const runner of runners) {
      if (runner.check.limit) continue;
      const { context } = runner;
      runner.active = active;
      try {
        for (const { name, reference } of wanted) resolved[name] = runner.references.resolve(reference);
        context.references = resolved;
        context.options = options;
        const outcome: unknown = check(context);
        if (outcome !== undefined) refuseAsync(outcome);
      } catch (error) {
        if (error !== ENOUGH) runner.check.fail(active.rule, runner.file, error);
      }
    }
  }
}

/** Takes each rule through all the files before the next, so that its code stays in the processor's caches. */
export function runRules(groups: readonly RuleGroup[], files: readonly RuleRunner[]): void {
  for (const group of groups) {
    const concerned = group.when ? files.filter((file) => file.concerns(group)) : files;
    if (concerned.length > 0) group.rules.forEach((active) => RuleRunner.runOnEach(active, concerned));
  }
}

function refuseAsync(outcome: unknown): void {
  if (!(outcome instanceof Promise)) return;
  outcome.catch(() => undefined);
  throw new Error('its check function must not be async');
}

import { LimitError, NodeCounter } from '@agentlint/syntax';
import type { FileSettings } from '../config/file-settings';
import { causeOf, InputError, type Failure } from '../failure';
import type { Level } from '../config/setting-values';
import type { Problem, RuleInfo } from '../rule';
import type { SourceFile } from '../source-file';
import { NotFetchedError } from '../tree/checkout';
import type { Reported } from './diagnostics';
import { maskMessage } from './masking';

/** What the rules have said of one file. */
export class FileCheck {
  reported: Reported[] = [];
  failures: readonly Failure[];
  counts: Record<string, number> | undefined = undefined;
  /** An input limit that a rule met, which ends the whole check. */
  limit: LimitError | undefined = undefined;
  /** Behind a baseline or a suppression no rule may stop early, and every finding is held. */
  readonly findings = new NodeCounter('check');

  constructor(
    readonly settings: FileSettings,
    /** Whether a rule may be ended once it has said far more than is shown. */
    readonly mayStop: () => boolean,
  ) {
    this.failures = settings.failures;
  }

  /** For the engine's own findings, which the config sets like any rule's. */
  reportOwn(rule: RuleInfo, file: SourceFile, problem: Problem): void {
    const setting = this.settings.settingOf(rule, file.kind);
    if (setting) this.add(rule, setting.level, file, problem);
  }

  add(rule: RuleInfo, level: Level | undefined, file: SourceFile, problem: Problem): void {
    const { start, end } = problem;
    const severity = level ?? problem.severity ?? rule.severity;
    const last = file.text.length;
    const inside = end <= last ? problem : { ...problem, start: Math.min(start, last), end: last };
    if (severity !== 'off') this.reported.push({ rule, severity, file, problem: inside });
  }

  count(label: string, amount: number): void {
    if (amount > 0) (this.counts ??= {})[label] = (this.counts[label] ?? 0) + amount;
  }

  addFailures(failures: readonly Failure[]): void {
    this.failures = [...this.failures, ...failures];
  }

  /** A rule that throws is a failure of its own, and the other rules still run. */
  fail(rule: RuleInfo, file: SourceFile, error: unknown): void {
    if (error instanceof NotFetchedError) return;
    if (error instanceof LimitError) this.limit ??= error;
    else if (error instanceof InputError) this.addFailures(error.failures);
    else {
      const message = maskMessage(`the rule ${rule.id} crashed: ${causeOf(error)}`, file);
      this.addFailures([{ file: file.path, message }]);
    }
  }
}

import { LimitError } from '@agentlint/syntax';
import type { ActiveRule, FileSettings, RuleGroup, Wanted } from '../config/file-settings';
import { causeOf, InputError, type Failure } from '../failure';
import type { Level, Problem, RuleContext, RuleInfo } from '../rule';
import type { SourceFile } from '../source-file';
import type { Workspace } from '../workspace';
import { MOST_FINDINGS_COUNTED, type Reported } from './diagnostics';
import { maskMessage } from './masking';
import { referenceContext } from './references';

type Writable<T> = { -readonly [Key in keyof T]: T[Key] };

/** Thrown through a rule to end it. */
const ENOUGH = Symbol('enough findings');

const NOTHING = {};

/** Runs rules on the views of one file, and collects what they say. */
export class FileCheck {
  reported: Reported[] = [];
  readonly failures: Failure[] = [];
  counts: Record<string, number> | undefined;

  constructor(
    private readonly workspace: Workspace,
    private readonly settings: FileSettings,
    /** Whether a rule may be ended once it has said far more than is shown. */
    private readonly mayStop: () => boolean = () => false,
  ) {}

  /** A rule that throws is a failure of its own, and the other rules still run. A limit ends the whole check. */
  run(file: SourceFile, groups: readonly RuleGroup[]): void {
    const { resolve } = referenceContext(file, this.workspace, this.settings);
    let active: ActiveRule;
    let reports = 0;
    // Rules run one at a time, so one context serves them all.
    const context: Writable<RuleContext> = {
      file,
      references: NOTHING,
      options: NOTHING,
      config: this.settings,
      report: (problem) => {
        this.add(active.rule, active.level, file, problem);
        if (++reports === MOST_FINDINGS_COUNTED && this.mayStop()) throw ENOUGH;
      },
      count: (label, amount) => {
        if (amount > 0) (this.counts ??= {})[label] = (this.counts[label] ?? 0) + amount;
      },
    };
    // A large run makes a few hundred thousand calls, most of them before V8 has optimised an iterator away.
    for (let group = 0; group < groups.length; group++) {
      const { when, rules } = groups[group] as RuleGroup;
      let passed = when === undefined;
      for (let index = 0; index < rules.length; index++) {
        const { wanted, resolved, options, check } = (active = rules[index] as ActiveRule);
        reports = 0;
        try {
          if (!(passed ||= Boolean(when?.(file)))) break;
          for (let at = 0; at < wanted.length; at++) {
            const { name, reference } = wanted[at] as Wanted;
            resolved[name] = resolve(reference);
          }
          context.references = resolved;
          context.options = options;
          const outcome: unknown = check(context);
          if (outcome !== undefined) refuseAsync(outcome);
        } catch (error) {
          if (error === ENOUGH) continue;
          if (error instanceof LimitError) throw error;
          if (error instanceof InputError) this.failures.push(...error.failures);
          else this.failures.push(crash(active.rule, file, error));
        }
      }
    }
  }

  /** For the engine's own findings, which the config sets like any rule's. */
  reportOwn(rule: RuleInfo, file: SourceFile, problem: Problem): void {
    const setting = this.settings.settingOf(rule);
    if (setting) this.add(rule, setting.level, file, problem);
  }

  private add(rule: RuleInfo, level: Level | undefined, file: SourceFile, problem: Problem): void {
    const { start, end, message } = problem;
    if (!Number.isInteger(start) || !Number.isInteger(end) || start < 0 || end < start || typeof message !== 'string') {
      throw new Error('it reported a finding without a message and a valid start and end');
    }
    const severity = level ?? problem.severity ?? rule.severity;
    const last = file.text.length;
    const inside = end <= last ? problem : { ...problem, start: Math.min(start, last), end: last };
    if (severity !== 'off') this.reported.push({ rule, severity, file, problem: inside });
  }
}

function refuseAsync(outcome: unknown): void {
  if (!(outcome instanceof Promise)) return;
  outcome.catch(() => undefined);
  throw new Error('its check function must not be async');
}

function crash(rule: RuleInfo, file: SourceFile, error: unknown): Failure {
  return { file: file.path, message: maskMessage(`the rule ${rule.id} crashed: ${causeOf(error)}`, file) };
}

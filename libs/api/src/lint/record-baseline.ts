import {
  BASELINE_FILE,
  baselineOf,
  distinctFailures,
  failuresOf,
  formatBaseline,
  InputError,
  isSelected,
  isWithin,
  readBaseline,
  withPaths,
  type Baseline,
  type Failure,
} from '@agentlint/engine';
import { CATALOG, openSession, type OpenOptions } from '../catalog';
import { refuseUnknownRules } from './lint';
import { planRuns, type LintOptions } from './options';
import { writeInside } from './state';
import type { Target } from '../targets/targets';

export interface BaselineOutcome {
  readonly file: string;
  /** How many this run recorded. */
  readonly findings: number;
  /** How many of those are errors. */
  readonly errors: number;
  /** Where there are any, nothing was written. */
  readonly failures: readonly Failure[];
}

/** Records today's findings under the paths, and keeps what the baseline holds for other files and rules. */
export async function recordBaseline(options: LintOptions = {}): Promise<BaselineOutcome> {
  const [run, another] = planRuns(options);
  if (!run || another) throw new InputError({ message: 'a baseline is recorded for one workspace at a time.' });
  const { target } = run;
  const file = target.display(BASELINE_FILE);
  try {
    return { file, ...(await record(target, run.session, options)), failures: [] };
  } catch (error) {
    const failures = distinctFailures(failuresOf(error));
    return { file, findings: 0, errors: 0, failures: withPaths({ failures }, target.display).failures ?? [] };
  }
}

async function record(
  target: Target,
  sessionOptions: OpenOptions,
  options: LintOptions,
): Promise<Pick<BaselineOutcome, 'findings' | 'errors'>> {
  // Uncommitted changes come and go, and no clone shares them.
  const session = openSession({ ...sessionOptions, baseline: false, cap: false, git: false });
  const old = readBaseline(BASELINE_FILE, session.workspace);
  const found = session.discover(target);
  if (found.failures.length === 0) refuseUnknownRules(session);
  const results = await session.check(found.subjects, options);
  const failures = [...found.failures, ...session.ruleFailures, ...results.flatMap((result) => result.failures)];
  if (failures.length > 0) throw new InputError(...failures);

  const neverBaselined = new Set(
    [...CATALOG.rules, ...session.customRules].flatMap((rule) =>
      (rule.neverBaselined ?? rule.standing) ? rule.id : [],
    ),
  );
  const findings = results.flatMap((result) => result.diagnostics).filter(({ rule }) => !neverBaselined.has(rule));
  const wasChecked = (path: string, rule: string): boolean =>
    [...target.folders, ...target.files].some((selected) => isWithin(path, selected)) &&
    !session.isAbsent(path) &&
    isSelected(CATALOG.rules.find(({ id }) => id === rule) ?? { id: rule }, options);
  writeInside(target.root, BASELINE_FILE, formatBaseline(merged(old, baselineOf(findings), wasChecked)));
  return { findings: findings.length, errors: findings.filter(({ severity }) => severity === 'error').length };
}

function merged(old: Baseline, fresh: Baseline, wasChecked: (path: string, rule: string) => boolean): Baseline {
  const files = new Map(fresh);
  for (const [path, counts] of old) {
    const kept = [...counts].filter(([key]) => !wasChecked(path, key.slice(0, key.indexOf(' '))));
    if (kept.length > 0) files.set(path, new Map([...kept, ...(fresh.get(path) ?? [])]));
  }
  return files;
}

import {
  buildReport,
  InputError,
  isNamed,
  OWN_RULES,
  partsOf,
  unknownRule,
  withPaths,
  type Failure,
  type Report,
  type ReportParts,
  type Session,
} from '@agentlint/engine';
import { CATALOG, openSession, type OpenOptions } from './catalog';
import { unifiedDiff } from './diff';
import { fixFiles } from './fix';
import { planRuns, type LintOptions } from './options';
import { writeState } from './state';
import type { Target } from './targets';

export interface LintResult extends Report {
  /** What a dry run would change, with secrets masked. */
  readonly diff?: string;
  /** The files that fixes or state updates wrote. */
  readonly written?: readonly string[];
}

interface Outcome {
  readonly parts: ReportParts;
  readonly diff: string;
  readonly written: readonly string[];
}

/**
 * Lints files and folders. A broken config, an unreadable file or a rule that crashes is among the report's
 * `failures`; only a mistake in the options throws.
 */
export async function lint(options: LintOptions = {}): Promise<LintResult> {
  const outcomes: Outcome[] = [];
  for (const { target, session } of planRuns(options)) outcomes.push(await lintWorkspace(target, session, options));
  return {
    ...buildReport(...outcomes.map((outcome) => outcome.parts)),
    ...(options.fix && options.dryRun && { diff: outcomes.map((outcome) => outcome.diff).join('') }),
    ...((options.fix || options.writeState) && { written: outcomes.flatMap((outcome) => outcome.written) }),
  };
}

async function lintWorkspace(target: Target, sessionOptions: OpenOptions, options: LintOptions): Promise<Outcome> {
  const { fix, dryRun, workers } = options;
  let session = openSession(sessionOptions);
  let found = session.discover(target);
  if (found.failures.length === 0) refuseUnknownRules(session);

  const written: string[] = [];
  const failures: Failure[] = [];
  let diff = '';
  if (fix) {
    const fixed = await fixFiles(sessionOptions, found.subjects, { aggressive: fix === 'aggressive', dryRun, workers });
    for (const { path, before, text, ...change } of dryRun ? fixed.changes : []) {
      diff += unifiedDiff({ ...change, path: target.display(path), before: before?.text, after: text });
    }
    written.push(...fixed.written);
    failures.push(...fixed.failures);
    if (written.length > 0) {
      session = openSession(sessionOptions);
      found = session.discover(target);
    }
  }

  if (!dryRun && (fix || options.writeState) && found.failures.length === 0) {
    const state = await writeState(sessionOptions, target, options.writeState ? 'request' : 'fix');
    written.push(...state.written);
    failures.push(...state.failures);
    if (state.written.length > 0) {
      session = openSession({ ...sessionOptions, overlay: { ...sessionOptions.overlay, ...state.replaced } });
    }
  }
  const results = partsOf(await session.check(found.subjects, options));
  const parts: ReportParts = {
    ...results,
    skipped: [...found.skipped.map(({ file, reason }) => ({ file, reason })), ...(results.skipped ?? [])],
    failures: [...found.failures, ...failures, ...(results.failures ?? [])],
  };
  return { parts: withPaths(parts, target.display), diff, written: written.map(target.display) };
}

/** A misspelt name under `select` would check nothing and pass. */
export function refuseUnknownRules({ options: { select = [], ignore = [] }, customRules }: Session): void {
  const rules = [...OWN_RULES, ...CATALOG.rules, ...customRules];
  const unknown = [...select, ...ignore].filter((name) => !rules.some((rule) => isNamed(rule, name)));
  if (unknown.length > 0) throw new InputError(...unknown.map((name) => ({ message: unknownRule(name, rules) })));
}

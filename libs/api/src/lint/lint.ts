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
  type RuleInfo,
  type Session,
} from '@agentlint/engine';
import { CATALOG, openSession, type OpenOptions } from '../catalog';
import { unifiedDiff } from './diff';
import { fixFiles } from './fix';
import { planRuns, type LintOptions } from './options';
import { writeState } from './state';
import type { Target } from '../targets/targets';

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

interface Changed {
  diff: string;
  readonly written: string[];
  readonly failures: Failure[];
  /** Sees the fixed files, but the state as it was, so that the report tells what has moved since. */
  session: Session;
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
  const session = openSession(sessionOptions);
  // Whether a name is that of a custom rule shows only once every config file has been read.
  if (unknownNames(session).length > 0 && session.discoverByPlace(target).failures.length === 0)
    refuseUnknownRules(session);

  const changes = await change(target, session, options);
  const { results, skipped, failures } = await changes.session.discoverAndCheck(target, options);
  const checked = partsOf(results);
  const parts: ReportParts = {
    ...checked,
    skipped: [...skipped.map(({ file, reason }) => ({ file, reason })), ...(checked.skipped ?? [])],
    failures: [...failures, ...changes.session.ruleFailures, ...changes.failures, ...(checked.failures ?? [])],
  };
  return { parts: withPaths(parts, target.display), diff: changes.diff, written: changes.written.map(target.display) };
}

/** Applies fixes and writes state, as far as the options ask. */
async function change(target: Target, session: Session, options: LintOptions): Promise<Changed> {
  const { fix, dryRun, workers } = options;
  const changes: Changed = { diff: '', written: [], failures: [], session };
  if (!fix && !options.writeState) return changes;

  let found = session.discover(target);
  if (fix) {
    const fixed = await fixFiles(session.options, found.subjects, {
      aggressive: fix === 'aggressive',
      dryRun,
      workers,
    });
    for (const { path, before, text, ...one } of dryRun ? fixed.changes : []) {
      changes.diff += unifiedDiff({ ...one, path: target.display(path), before: before?.text, after: text });
    }
    changes.written.push(...fixed.written);
    changes.failures.push(...fixed.failures);
    if (fixed.written.length > 0) {
      changes.session = openSession(session.options);
      found = changes.session.discover(target);
    }
  }
  if (!dryRun && found.failures.length === 0) {
    const state = await writeState(session.options, target, options.writeState ? 'request' : 'fix');
    changes.written.push(...state.written);
    changes.failures.push(...state.failures);
    if (state.written.length > 0) {
      changes.session = openSession({ ...session.options, overlay: { ...session.options.overlay, ...state.replaced } });
    }
  }
  return changes;
}

/** A misspelt name under `select` would check nothing and pass. */
export function refuseUnknownRules(session: Session): void {
  // The name may be that of a rule that did not load, which fails the run anyway.
  if (session.ruleFailures.length > 0) return;
  const mistakes = unknownNames(session).map((name) => ({ message: unknownRule(name, rulesOf(session)) }));
  if (mistakes.length > 0) throw new InputError(...mistakes);
}

function unknownNames(session: Session): string[] {
  const { select = [], ignore = [] } = session.options;
  return [...select, ...ignore].filter((name) => !rulesOf(session).some((rule) => isNamed(rule, name)));
}

function rulesOf({ customRules }: Session): RuleInfo[] {
  return [...OWN_RULES, ...CATALOG.rules, ...customRules];
}

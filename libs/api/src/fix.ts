import {
  Changes,
  distinctFailures,
  type Catalog,
  type Change,
  type Failure,
  type PoolOptions,
  type Subject,
} from '@agentlint/engine';
import { CATALOG, openSession, type OpenOptions } from './catalog';

/** One fix can make room for another, but a rule whose fix never settles must not run forever. */
const MOST_PASSES = 10;

export interface FixOptions extends PoolOptions {
  readonly aggressive?: boolean;
  readonly dryRun?: boolean;
}

export interface FixOutcome {
  readonly changes: readonly Change[];
  readonly written: readonly string[];
  readonly failures: readonly Failure[];
}

/** Applies fixes in memory until none is left, then writes each changed file once. */
export async function fixFiles(
  session: OpenOptions,
  subjects: readonly Subject[],
  { aggressive = false, dryRun, workers }: FixOptions = {},
  catalog: Catalog = CATALOG,
): Promise<FixOutcome> {
  const changes = new Changes(session.root, dryRun ? session.overlay : undefined);
  for (let pass = 0; pass < MOST_PASSES; pass++) {
    // A fix in one file can bring out a finding in another, so every pass looks at them all.
    const results = await openSession(
      { ...session, overlay: { ...session.overlay, ...changes.overlay }, cap: false },
      catalog,
    ).check(subjects, { workers });
    if (
      changes.apply(
        results.flatMap((result) => result.diagnostics),
        aggressive,
      ) === 0
    )
      break;
  }
  const written = dryRun ? [] : changes.write();
  return { changes: changes.all, written, failures: distinctFailures(changes.failures) };
}

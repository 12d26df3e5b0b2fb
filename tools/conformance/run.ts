import { isDeepStrictEqual } from 'node:util';
import { compare } from './compare';
import { DRIVERS } from './drivers';
import type { Observation } from './observation';
import { observe } from './observe';
import { record, recorded, type Entry } from './record';
import type { Loss, Observable } from './scenario';
import { inputsOf, type Named } from './suite';

export interface PlannedRun {
  readonly scenario: Named<Observable>;
  readonly version: string;
  /** Is shown each observation. */
  readonly show?: (tree: 'wrong' | 'right', seen: Observation) => void;
}

/** Many scenarios share their right tree. */
const observed = new Map<string, Promise<Observation>>();

function observeOnce(...args: Parameters<typeof observe>): Promise<Observation> {
  const key = JSON.stringify(args);
  const seen = observed.get(key) ?? observe(...args);
  observed.set(key, seen);
  return seen;
}

async function run({ scenario, version, show }: PlannedRun): Promise<Entry> {
  const { options, digest, ...trees } = inputsOf(scenario);
  const wrong = await observeOnce(scenario.tool, version, trees.wrong, options);
  show?.('wrong', wrong);
  const right = await observeOnce(scenario.tool, version, trees.right, options);
  show?.('right', right);
  return { rule: scenario.rule, digest, ...compare(scenario.watch ?? {}, wrong, right) };
}

/** Records what was seen, and rejects where that is not the stated cost. */
export async function runAndRecord(planned: PlannedRun, stated: Loss): Promise<Loss> {
  const entry = await run(planned);
  record(planned.scenario, planned.version, entry);
  if (entry.cost === stated) return entry.cost;
  throw new Error(`the scenario states ${stated}, but ${entry.cost} was seen: ${JSON.stringify(entry.wrong)}`);
}

/** Rejects where the version differs from the pinned one's record, other than in its wording. */
export async function runAgainstRecord(planned: PlannedRun): Promise<Loss> {
  const { pinned } = DRIVERS[planned.scenario.tool];
  const [before, now] = [recorded(planned.scenario, pinned), await run(planned)];
  if (isDeepStrictEqual(before?.wrong, now.wrong)) return now.cost;
  const summary = (entry?: Entry): string => (entry ? `${entry.cost} ${JSON.stringify(entry.wrong)}` : 'no record');
  throw new Error(`differs from the record\n  ${pinned}: ${summary(before)}\n  ${planned.version}: ${summary(now)}`);
}

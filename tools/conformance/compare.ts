import type { Observation } from './observation';
import type { Loss, Watches } from './scenario';

const STARTS = 'the tool starts';
const MOST_PROBLEMS = 4;
const LONGEST_PROBLEM = 240;

/** Widest first. */
const COSTS = [
  ['file', 'file-dropped'],
  ['entry', 'entry-dropped'],
  ['value', 'value-ignored'],
] as const;

export interface Comparison {
  readonly cost: Loss;
  /** What held on the wrong tree. All of it held on the right one. */
  readonly wrong: Readonly<Record<string, boolean>>;
  /** What the tool printed for the wrong tree alone. */
  readonly problems: readonly string[];
}

/** Throws where the right tree does not work, since the wrong one then proves nothing. */
export function compare(watches: Watches, wrong: Observation, right: Observation): Comparison {
  const watched = COSTS.flatMap(([scope, cost]) => (watches[scope] ? [{ ...watches[scope], cost }] : []));
  const failed = right.started ? watched.find(({ holds }) => !holds(right))?.label : STARTS;
  if (failed) throw new Error([`on the right tree this is not so: ${failed}`, ...right.problems].join('\n  '));
  const results = watched.map((watch) => ({ ...watch, held: wrong.started && watch.holds(wrong) }));
  return {
    cost: wrong.started ? (results.find(({ held }) => !held)?.cost ?? 'none') : 'tool-stops',
    wrong: { [STARTS]: wrong.started, ...Object.fromEntries(results.map(({ label, held }) => [label, held])) },
    problems: wrong.problems
      .filter((line) => !right.problems.includes(line))
      .slice(0, MOST_PROBLEMS)
      .map((line) => line.slice(0, LONGEST_PROBLEM)),
  };
}

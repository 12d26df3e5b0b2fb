import { distance } from 'fastest-levenshtein';
import { Trie } from './trie';
import { quote } from './words';

const LONGEST_COMPARED = 200;

const fold = (name: string): string => name.toLowerCase().replace(/[-_ ]/g, '');

const MOST_FOLDS_KEPT = 10_000;
const folds = new Map<string, string>();

/** The same few lists of candidates are compared with every unknown name. */
function foldCandidate(name: string): string {
  let folded = folds.get(name);
  if (folded === undefined) {
    if (folds.size >= MOST_FOLDS_KEPT) folds.clear();
    folds.set(name, (folded = fold(name)));
  }
  return folded;
}

/** The one candidate that differs from `name` only in letter case or word separators: safe to fix to. */
export function sameSpelling(name: string, candidates: Iterable<string>): string | undefined {
  const folded = fold(name);
  const [only, another] = new Set([...candidates].filter((candidate) => foldCandidate(candidate) === folded));
  return another === undefined ? only : undefined;
}

/** The candidate that `name` most likely misspells, if any differs in at most that share of it. Ties go to the earlier one. */
export function nearestName(name: string, candidates: Iterable<string>, share = 0.4): string | undefined {
  if (name.length > LONGEST_COMPARED) return undefined;
  const folded = fold(name);
  let best: string | undefined;
  let bestDistance = Math.max(1, Math.floor(folded.length * share)) + 1;
  for (const candidate of candidates) {
    if (candidate === name) continue;
    const other = foldCandidate(candidate);
    if (Math.abs(other.length - folded.length) >= bestDistance) continue;
    const apart = isTransposition(folded, other) ? 1 : distance(folded, other);
    if (apart < bestDistance) [best, bestDistance] = [candidate, apart];
  }
  return best;
}

/** A shorter list is gone through sooner than it is indexed. */
const FEWEST_INDEXED = 200;
/** A list is indexed when it comes a second time. */
const tries = new WeakMap<readonly string[], Trie | undefined>();

/**
 * May leave out of a long list the names that are more than so many slips away, letter case and separators aside. Pass the
 * same list each time: a workspace in which every package misnames another then takes linear time.
 */
export function namesNear(name: string, candidates: readonly string[], slips: number): readonly string[] {
  if (candidates.length < FEWEST_INDEXED || name.length > LONGEST_COMPARED) return candidates;
  if (!tries.has(candidates)) {
    tries.set(candidates, undefined);
    return candidates;
  }
  let trie = tries.get(candidates);
  if (!trie) tries.set(candidates, (trie = new Trie(candidates.map(fold))));
  return trie.within(slips, fold(name)).map((place) => candidates[place] as string);
}

function isTransposition(a: string, b: string): boolean {
  if (a.length !== b.length || a === b) return false;
  let at = 0;
  while (a[at] === b[at]) at++;
  return a[at] === b[at + 1] && a[at + 1] === b[at] && a.slice(at + 2) === b.slice(at + 2);
}

export function didYouMean(name: string, candidates: Iterable<string>): string | undefined {
  const nearest = nearestName(name, candidates);
  return nearest === undefined ? undefined : `Did you mean ${quote(nearest)}?`;
}

import type { RuleOrder } from '@agentlint/harness/model/effects';
import type { RulePermission } from '@agentlint/harness/model/types';

/** `default` lies between the two: a person's own settings may allow the call. */
export const LOOSENESS = { deny: 0, ask: 1, default: 2, allow: 3 } as const;

/** A rule to blame for a call that gets a looser answer than before. */
export type Loosening<Rule> =
  /** It restricted. `now` is the rule that matches in its place. */
  | { readonly lost: Rule; readonly now?: Rule }
  /** `over` is a stricter rule that it now comes before. */
  | { readonly gained: Rule; readonly over?: Rule };

/** Past this many rules, one covers only its own copy, so that the time stays short. */
const MOST_COMPARED = 1500;

export const subjectOf = ({ tool, pattern, words, isConditional, argsPattern, modes }: RulePermission): string =>
  JSON.stringify([tool, words ?? pattern, isConditional, argsPattern, modes]);

export const identityOf = (rule: RulePermission): string => `${rule.decision} ${subjectOf(rule)}`;

/** One side's rules, the one that wins first. */
class Ranking<Rule extends RulePermission> {
  readonly rules: readonly Rule[];
  /** Each exception, with each rule that it takes back from. */
  readonly excepted: (readonly [exception: Rule, rule: Rule])[] = [];
  private readonly bySubject = new Map<string, number>();
  private readonly known = new Map<Rule, number>();
  private readonly partial: ReadonlySet<Rule>;

  constructor(
    all: readonly Rule[],
    private readonly order: RuleOrder | undefined,
  ) {
    const isException = (rule: Rule): boolean => order?.isException?.(rule) ?? false;
    for (const [at, exception] of all.entries()) {
      const earlier = isException(exception) ? all.slice(0, at).filter((rule) => !isException(rule)) : [];
      for (const rule of earlier)
        if (rule.decision === exception.decision && rule.tool === exception.tool) this.excepted.push([exception, rule]);
    }
    this.partial = new Set(this.excepted.map(([, rule]) => rule));
    const winner = order?.winner ?? 'strictest';
    const strictness = (a: Rule, b: Rule): number =>
      winner === 'strictest' ? LOOSENESS[a.decision] - LOOSENESS[b.decision] : 0;
    this.rules = (winner === 'last' ? all.toReversed() : all)
      .filter((rule) => !isException(rule))
      .sort((a, b) => (b.priority ?? 0) - (a.priority ?? 0) || strictness(a, b));
    for (let at = this.rules.length - 1; at >= 0; at--) this.bySubject.set(subjectOf(this.rules[at] as Rule), at);
  }

  /** The place of the first rule that matches all that this one does. `Infinity` without one. */
  placeOver(inner: Rule): number {
    let place = this.known.get(inner);
    if (place !== undefined) return place;
    const copy = this.rules[this.bySubject.get(subjectOf(inner)) ?? -1];
    const isFull = (rule: Rule): boolean => !rule.isConditional && !this.partial.has(rule);
    place = copy && (isFull(copy) || copy.decision === inner.decision) ? this.rules.indexOf(copy) : Infinity;
    const candidates = this.order && this.rules.length <= MOST_COMPARED ? this.rules.slice(0, place) : [];
    const wider = candidates.findIndex((outer) => isFull(outer) && this.order?.covers(outer, inner));
    this.known.set(inner, (place = wider < 0 ? place : wider));
    return place;
  }
}

/**
 * Every way in which a call may get a looser answer from `after` than from `before`. Such a call has a winning rule, or
 * none, on each side. A pair of winners is ruled out only where a rule that comes earlier surely matches the call too.
 */
export function loosenings<Rule extends RulePermission>(
  before: readonly Rule[],
  after: readonly Rule[],
  order: RuleOrder | undefined,
): Loosening<Rule>[] {
  const [old, now] = [new Ranking(before, order), new Ranking(after, order)];
  const winners = (ranking: Ranking<Rule>): [Rule | undefined, number][] => [
    ...ranking.rules.flatMap((rule, at): [Rule, number][] => (ranking.placeOver(rule) < at ? [] : [[rule, at]])),
    [undefined, Infinity],
  ];
  const found = new Map<Rule, Loosening<Rule>>();
  const newWinners = winners(now);
  for (const [was, wasAt] of winners(old)) {
    for (const [is, isAt] of newWinners) {
      if (LOOSENESS[is?.decision ?? 'default'] <= LOOSENESS[was?.decision ?? 'default']) continue;
      if ((is && old.placeOver(is) < wasAt) || (was && now.placeOver(was) < isAt)) continue;
      const heir = was && now.rules[now.placeOver(was)];
      const isKept = was && heir && LOOSENESS[heir.decision] <= LOOSENESS[was.decision];
      if (was && !isKept) found.set(was, { lost: was, now: heir });
      else if (is && (!was || mayOverlap(was, is))) found.set(is, { gained: is, over: was });
    }
  }
  // A rule that only changes its list is one change.
  const moved = new Set([...found.values()].flatMap((one) => ('lost' in one ? subjectOf(one.lost) : [])));
  const others = [...found.values()].filter((one) => 'lost' in one || !moved.has(subjectOf(one.gained)));
  return [...others, ...byExceptions(old, now)];
}

function byExceptions<Rule extends RulePermission>(old: Ranking<Rule>, now: Ranking<Rule>): Loosening<Rule>[] {
  const onlyIn = (side: Ranking<Rule>, other: Ranking<Rule>): Ranking<Rule>['excepted'] => {
    const pairs = new Set(other.excepted.map((pair) => pair.map(identityOf).join()));
    const rules = new Set(other.rules.map(identityOf));
    return side.excepted.filter((pair) => !pairs.has(pair.map(identityOf).join()) && rules.has(identityOf(pair[1])));
  };
  return [
    ...onlyIn(now, old).flatMap(([gained, over]) => (gained.decision === 'allow' ? [] : { gained, over })),
    ...onlyIn(old, now).flatMap(([lost]) => (lost.decision === 'allow' ? { lost } : [])),
  ];
}

/** Two rules are apart where their tools, or their patterns up to the first wildcard, begin differently. */
function mayOverlap(a: RulePermission, b: RulePermission): boolean {
  const startOf = (text = ''): string => text.replace(/\s*[*?~$\\][^]*/, '');
  const agree = (x?: string, y?: string): boolean =>
    startOf(x).startsWith(startOf(y)) || startOf(y).startsWith(startOf(x));
  return agree(a.tool, b.tool) && agree(a.pattern, b.pattern);
}

import { groupBy } from '@agentlint/engine';
import { bare } from './other-mentions';
import type { Group } from './outline';
import type { PathClaim } from './path-claims';
import type { Lookup } from './path-lookup';

export interface LookedUp {
  readonly claim: PathClaim;
  readonly lookup: Lookup;
}

/** How many different paths are there, and how many are not. */
export interface Count {
  readonly live: number;
  readonly dead: number;
}

/** No other repository is likely to have the same folders to this depth. */
const TELLING_DEPTH = 3;

/** The paths that one file names, as evidence for each other. */
export class Neighbours {
  private readonly groups: ReadonlyMap<Group, Count>;
  readonly inFile: Count;
  /** The same, where a missing path that the tree shows to be this repository's counts as live. */
  readonly byOrigin: Count;

  constructor(all: readonly LookedUp[]) {
    const judged = all.filter(({ lookup, claim }) => lookup === 'there' || (lookup !== 'unjudged' && !claim.hedged));
    const isThere = ({ lookup }: LookedUp): boolean => lookup === 'there';
    const grouped = groupBy(judged, ({ claim }) => claim.place.group);
    this.groups = new Map([...grouped].map(([group, members]) => [group, count(members, isThere)]));
    this.inFile = count(judged, isThere);
    this.byOrigin = count(judged, isFromHere);
  }

  /** In the same list, table or paragraph. */
  beside({ place }: PathClaim): Count {
    return this.groups.get(place.group) ?? { live: 0, dead: 0 };
  }
}

export function isFromHere({ lookup, claim }: LookedUp): boolean {
  if (typeof lookup === 'string') return lookup === 'there';
  const { fault, successor, foldersFound } = lookup;
  const isOwn = fault === 'bundled' && (foldersFound > 0 || /^(?:\.\/)?references\//.test(claim.path));
  return isOwn || fault === 'case' || successor?.telling === true || foldersFound >= TELLING_DEPTH;
}

function count(members: readonly LookedUp[], isLive: (one: LookedUp) => boolean): Count {
  const different = (some: readonly LookedUp[]): number => new Set(some.map(({ claim }) => bare(claim.path))).size;
  return { live: different(members.filter(isLive)), dead: different(members.filter((one) => !isLive(one))) };
}

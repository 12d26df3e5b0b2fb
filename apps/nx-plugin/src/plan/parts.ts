import { digestOf, isWithin, type Consulted } from '@agentlint/api';
import { Changes, type Region } from './changes';
import { baseOf } from './filesets';
import type { Change } from './types';

/** One piece of the planning, such as the search of a project's folders. */
export interface Part<T = unknown> {
  /** Stands for what it was given. */
  readonly key: string;
  /** Any change in here concerns it, so what it looked at in here need not be listed. */
  readonly region?: Region;
  readonly consulted?: readonly Consulted[];
  readonly value?: T;
}

/** Most projects look at the same paths outside themselves, so a part names its lists by their digests. */
type StoredPart = Omit<Part, 'consulted'> & { readonly lists: readonly string[] };

export interface PartsRecord {
  readonly parts: Readonly<Record<string, StoredPart>>;
  readonly lists: Readonly<Record<string, Consulted>>;
}

/** The parts of a plan, each with all that it looked at. One is done again only when a change can concern it. */
export class Parts {
  private readonly parts: Record<string, StoredPart> = {};
  private readonly lists: Record<string, Consulted> = {};
  private readonly digests = new Map<Consulted, string>();
  private readonly concerned = new Map<string, boolean>();
  private readonly changes: Changes;

  constructor(
    private readonly earlier?: PartsRecord,
    changes: readonly Change[] = [],
  ) {
    this.changes = new Changes(changes);
  }

  /** Of the parts that were reused or added. */
  get record(): PartsRecord {
    return { parts: this.parts, lists: this.lists };
  }

  /** The earlier part of this name, if it still holds. */
  reuse<T>(name: string, key: string): Pick<Part<T>, 'value'> | undefined {
    const part = this.earlier?.parts[name];
    if (part?.key !== key || part.lists.some(this.isConcerned)) return undefined;
    if (part.region && this.changes.lieIn(part.region)) return undefined;
    this.parts[name] = part;
    for (const digest of part.lists) this.lists[digest] = this.earlier?.lists[digest] as Consulted;
    return part as Pick<Part<T>, 'value'>;
  }

  /** The first of `consulted` is the part's own, and the others are shared. */
  add(name: string, { consulted: [own, ...shared] = [], ...part }: Part): void {
    const lists = own ? [part.region ? outside(own, part.region) : own, ...shared] : [];
    this.parts[name] = { ...part, lists: lists.map(this.store) };
  }

  private readonly store = (list: Consulted): string => {
    const digest = this.digests.get(list) ?? digestOf(JSON.stringify(list)).slice(0, 16);
    this.digests.set(list, digest);
    this.lists[digest] = list;
    return digest;
  };

  private readonly isConcerned = (digest: string): boolean => {
    const list = this.earlier?.lists[digest];
    if (!this.concerned.has(digest)) this.concerned.set(digest, !list || this.changes.concern(list));
    return this.concerned.get(digest) === true;
  };
}

function outside({ paths, searches }: Consulted, { folder, except }: Region): Consulted {
  const isInside = (path: string): boolean => isWithin(path, folder) && !except.some((one) => isWithin(path, one));
  const staysInside = (base: string): boolean => isInside(base) && !except.some((one) => isWithin(one, base));
  const leaving = searches.filter((search) => !staysInside(baseOf(search)));
  return {
    paths: paths.filter((path) => !isInside(path)).sort(),
    searches: [...new Map(leaving.map((search) => [JSON.stringify(search), search])).values()],
  };
}

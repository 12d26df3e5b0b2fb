import { globToRegExp } from './globs';
import { compareText, isWithin, relativePath } from './paths';
import type { TagQuestion, TaskQuestion } from './project-graph';

export interface FolderGlob {
  readonly folder: string;
  /** Relative to the folder, whose own name is never read as a pattern. */
  readonly pattern: string;
}

/**
 * Everything a result depends on. While none of it changes, nor an ignore file in a folder above one of its paths,
 * the result is the same.
 */
export interface Footprint {
  /** Files whose content or presence mattered, missing ones included. */
  readonly paths: readonly string[];
  /** Any file that matches one of these mattered. */
  readonly globs: readonly FolderGlob[];
  /** Answers that no content shows, such as a missing executable bit or a link's target. The usual answer is left out. */
  readonly facts: Readonly<Record<string, string>>;
  /** Files of which only a part mattered. That part is among the facts. */
  readonly partlyRead: readonly string[];
  readonly taskQuestions: readonly TaskQuestion[];
  readonly tagQuestions: readonly TagQuestion[];
}

/** The fact under which the date is recorded. */
export const TODAY_FACT = 'today';

/** A footprint in the making. Shared work is linked to, not copied, so that recording stays linear. */
export class Trail {
  readonly paths = new Set<string>();
  readonly globs: FolderGlob[] = [];
  readonly facts: [string, string][] = [];
  readonly partlyRead: string[] = [];
  readonly taskQuestions: TaskQuestion[] = [];
  readonly tagQuestions: TagQuestion[] = [];
  readonly parts = new Set<Trail>();
  private knownAside: Trail | undefined;

  constructor(readonly isShared = false) {}

  /** What was looked at to choose what to record, such as the names before a first match. No footprint has it. */
  get aside(): Trail {
    return (this.knownAside ??= new Trail());
  }

  get hasAside(): boolean {
    return this.knownAside !== undefined;
  }

  flatten(): Footprint {
    const all = new Set<Trail>([this]);
    for (const trail of all) for (const part of trail.parts) all.add(part);
    const trails = [...all];
    return {
      paths: [...new Set(trails.flatMap((trail) => [...trail.paths]))].sort(),
      globs: distinct(trails.flatMap((trail) => trail.globs)),
      facts: Object.fromEntries(distinct(trails.flatMap((trail) => trail.facts))),
      partlyRead: [...new Set(trails.flatMap((trail) => trail.partlyRead))].sort(),
      taskQuestions: distinct(trails.flatMap((trail) => trail.taskQuestions)),
      tagQuestions: distinct(trails.flatMap((trail) => trail.tagQuestions)),
    };
  }
}

function distinct<T>(values: readonly T[]): T[] {
  const byText = new Map(values.map((value) => [JSON.stringify(value), value]));
  return [...byText].sort(([a], [b]) => compareText(a, b)).map(([, value]) => value);
}

/** Whether a change at `path`, a file or a whole folder, can alter a result with this footprint. */
export function concerns(footprint: Footprint, path: string): boolean {
  const touches = (recorded: string): boolean => isWithin(recorded, path);
  return (
    footprint.paths.some(touches) ||
    footprint.partlyRead.some(touches) ||
    footprint.globs.some(
      ({ folder, pattern }) =>
        touches(folder) || (isWithin(path, folder) && globToRegExp(pattern).test(relativePath(folder, path))),
    )
  );
}

/** The paths of the files whose text some work has read, and which a message may thus quote. */
export type Reads = (string | Reads)[];

interface Remembered {
  readonly reads: Reads | undefined;
  readonly trail: Trail | undefined;
  readonly threw: boolean;
  readonly outcome: unknown;
}

/** Knows which trail is being written, and remembers shared work together with its trail. */
export class Recorder {
  /** Undefined while nothing records, as in a plain run. */
  trail: Trail | undefined;
  /** Undefined while nobody asks. Shared work is linked to, as in a trail. */
  reads: Reads | undefined;
  private readonly remembered = new Map<object, Map<string, Remembered>>();

  constructor(private readonly enabled: boolean) {}

  within<T>(trail: Trail | undefined, compute: () => T): T {
    const outer = this.trail;
    this.trail = trail;
    try {
      return compute();
    } finally {
      this.trail = outer;
    }
  }

  /** Keeps what the work looks at out of the footprint. */
  aside<T>(compute: () => T): T {
    return this.trail ? this.within(this.trail.aside, compute) : compute();
  }

  noting<T, C = undefined>(reads: Reads | undefined, compute: (context: C) => T, context?: C): T {
    const outer = this.reads;
    this.reads = reads;
    try {
      return compute(context as C);
    } finally {
      this.reads = outer;
    }
  }

  /** Computes once for each function and key. Every caller inherits the trail, and the error if it threw. */
  shared<T, C>(compute: (key: string, context: C) => T, key: string, context: C): T {
    let byKey = this.remembered.get(compute);
    if (!byKey) this.remembered.set(compute, (byKey = new Map()));
    let known = byKey.get(key);
    if (!known) byKey.set(key, (known = this.computeApart(compute, key, context)));
    if (known.trail) this.trail?.parts.add(known.trail);
    if (known.reads && this.reads?.at(-1) !== known.reads) this.reads?.push(known.reads);
    if (known.threw) throw known.outcome;
    return known.outcome as T;
  }

  private computeApart<C>(compute: (key: string, context: C) => unknown, key: string, context: C): Remembered {
    const { trail: outerTrail, reads: outerReads } = this;
    const trail = (this.trail = this.enabled ? new Trail(true) : undefined);
    const reads: Reads = (this.reads = []);
    let threw = false;
    let outcome: unknown;
    try {
      outcome = compute(key, context);
    } catch (error) {
      threw = true;
      outcome = error;
    }
    this.trail = outerTrail;
    this.reads = outerReads;
    return { trail, reads: reads.length > 0 ? reads : undefined, threw, outcome };
  }
}

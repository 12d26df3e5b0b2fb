import {
  buildReport,
  concerns,
  partsOf,
  withPaths,
  type FileResult,
  type Footprint,
  type PoolOptions,
  type Report,
  type Selection,
  type Session,
  type Subject,
} from '@agentlint/engine';
import { KINDS } from '../built-ins';
import type { Target } from '../targets/targets';

/** Files that are relinted together, and what their results depend on. */
interface Unit {
  /** The subjects as text: when a file comes, goes or changes its kind, this changes. */
  readonly members: string;
  readonly footprint: Footprint;
  readonly results: readonly FileResult[];
}

export interface Refreshed {
  readonly report: Report;
  /** From the workspace root. */
  readonly relinted: readonly string[];
}

/** The last result of each file, kept until a change concerns it. */
export class KeptResults {
  private units = new Map<string, Unit>();

  constructor(private readonly target: Target) {}

  /** Drops what a change at this file or folder concerns. Returns whether there was any. */
  invalidate(path: string): boolean {
    return this.drop(({ footprint }) => concerns(footprint, path));
  }

  /** A file that appears can be what a broken reference meant, and no footprint foresees that hint. */
  invalidateFindingsIn(folder: string): void {
    this.drop(
      ({ footprint, results }) => results.some((one) => one.diagnostics.length > 0) && concerns(footprint, folder),
    );
  }

  get results(): FileResult[] {
    return [...this.units.values()].flatMap((unit) => unit.results);
  }

  dependsOn(path: string): boolean {
    return [...this.units.values()].some(({ footprint }) => concerns(footprint, path));
  }

  /** Lints the files that have no result, in a session that records. */
  async refresh(session: Session, pool: PoolOptions, selection: Selection = this.target): Promise<Refreshed> {
    const { subjects, skipped, failures } = session.discover(selection);
    const units = new Map<string, Unit>();
    const stale: [string, Subject[]][] = [];
    for (const [key, group] of grouped(subjects)) {
      const unit = this.units.get(key);
      if (unit?.members === JSON.stringify(group)) units.set(key, unit);
      else stale.push([key, group]);
    }
    // Tracing comes first: it starts the watchers, which must be running before a worker thread reads the files.
    const footprints: Footprint[] = [];
    for (const [, group] of stale) footprints.push((await session.trace(group)).footprint);
    const results = await session.check(
      stale.flatMap(([, group]) => group),
      pool,
    );
    let taken = 0;
    footprints.forEach((footprint, index) => {
      const [key = '', group = []] = stale[index] ?? [];
      units.set(key, {
        members: JSON.stringify(group),
        footprint,
        results: results.slice(taken, (taken += group.length)),
      });
    });
    this.units = units;

    const parts = [
      { skipped: skipped.map(({ file, reason }) => ({ file, reason })), failures },
      { failures: session.ruleFailures },
      partsOf(this.results),
    ];
    return {
      report: buildReport(...parts.map((part) => withPaths(part, this.target.display))),
      relinted: results.flatMap((result) => result.checked?.file ?? []),
    };
  }

  private drop(test: (unit: Unit) => boolean): boolean {
    const before = this.units.size;
    for (const [key, unit] of this.units) if (test(unit)) this.units.delete(key);
    return this.units.size < before;
  }
}

/** Files that are judged together share one footprint: one for each would grow with the square of their number. */
function grouped(subjects: readonly Subject[]): Map<string, Subject[]> {
  const kinds = new Map(KINDS.map((kind) => [kind.id, kind]));
  const groups = new Map<string, Subject[]>();
  for (const subject of subjects) {
    const together = subject.roles.find((role) => kinds.get(role.kind)?.staysWithRoot);
    const key = together ? `${together.root}\0${together.kind}` : subject.path;
    const group = groups.get(key);
    if (group) group.push(subject);
    else groups.set(key, [subject]);
  }
  return groups;
}

import { sep } from 'node:path';
import { quote } from '@agentlint/syntax';
import { isWithin } from '../paths';
import type { Rule, RuleContext } from '../rule';
import type { Disk } from '../tree/disk';
import type { Workspace } from '../workspace';
import type { NamedByModule } from './modules';
import { watchLoads } from './watch-loads';

/** What a cache key stands for, besides what a custom rule's text names. Paths are absolute. */
export interface HashedLoads {
  readonly files: readonly string[];
  /** Installed packages, whose version stands for all their files. */
  readonly packages: readonly string[];
}

/** By module, for the life of the process: a module reads a file once, and then serves every later session from memory. */
const unhashedByModule = new Map<string, string>();

/** Fails a module's rules once it has used a file that the cache key does not stand for. */
export class LoadGuard {
  private readonly files: ReadonlySet<string>;
  private readonly module: string;

  constructor(
    path: string,
    private readonly named: NamedByModule,
    private readonly hashed: HashedLoads,
    private readonly workspace: Workspace,
    private readonly disk: Disk,
  ) {
    this.module = disk.absolute(path);
    this.files = new Set([...named.files, ...hashed.files.map((file) => disk.fromAbsolute(file))]);
  }

  run<T>(work: () => T, linted?: string): T {
    const outcome = watchLoads((absolute) => {
      const path = this.disk.fromAbsolute(absolute);
      if (path !== linted && !this.isHashed(path, absolute)) unhashedByModule.set(this.module, path);
    }, work);
    const unhashed = unhashedByModule.get(this.module);
    if (unhashed === undefined) return outcome;
    throw new Error(
      `it used ${quote(unhashed)}, which the task's hash does not stand for, so Nx could replay a stale pass. ` +
        'Set "cache": false on the target, or load the file at the top of the module if its path is fixed',
    );
  }

  around(rule: Rule): Rule {
    const check = (context: RuleContext): unknown => {
      // What the engine reads for a finding is in the footprint.
      const report: RuleContext['report'] = (problem) => watchLoads(undefined, () => context.report(problem));
      return this.run(() => rule.check({ ...context, report }), context.file.path);
    };
    const when: Rule['when'] = rule.when && ((file) => this.run(() => rule.when?.(file) ?? true, file.path));
    return Object.setPrototypeOf({ ...rule, check, when }, rule) as Rule;
  }

  private isHashed(path: string, absolute: string): boolean {
    return (
      this.files.has(path) ||
      this.hashed.packages.some((folder) => `${absolute}${sep}`.startsWith(folder + sep)) ||
      (this.named.folders.some((folder) => isWithin(path, folder)) && this.workspace.status(path) !== 'unjudged')
    );
  }
}

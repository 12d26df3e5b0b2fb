import { resolve } from 'node:path';
import { types } from 'node:util';
import type { Report } from '@agentlint/engine';

const MAYBE_ES_MODULE = /\.m?[jt]s$/;
const IMPORTABLE = /\.(?:[cm]?[jt]s|json)$/;

/** Tells when custom rules can no longer be loaded afresh: Node keeps an ES module, and all it imports, for good. */
export class LoadedModules {
  private hasEsModule = false;
  private readonly linted = new Set<string>();

  /** `read` holds every file that the sessions have read. */
  constructor(
    private readonly root: string,
    private readonly read: ReadonlySet<string>,
  ) {}

  note({ failures }: Report, linted: readonly string[]): void {
    for (const path of linted) this.linted.add(path);
    // One that failed to load is in no cache that can be asked, yet its failure is kept.
    const isLoaded = (path: string): boolean =>
      failures !== undefined || types.isModuleNamespaceObject(require.cache[resolve(this.root, path)]?.exports);
    this.hasEsModule ||= [...this.read].some(
      (path) => MAYBE_ES_MODULE.test(path) && this.isModule(path) && isLoaded(path),
    );
  }

  outdatedBy(path: string): boolean {
    return this.hasEsModule && this.isModule(path);
  }

  private isModule(path: string): boolean {
    return IMPORTABLE.test(path) && this.read.has(path) && !this.linted.has(path);
  }
}

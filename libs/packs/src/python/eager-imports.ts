import { childOf, foldersUp } from '@agentlint/engine';
import type { PythonImport } from '@agentlint/syntax';
import { INIT_FILE } from './location';
import type { PythonPackage } from './package';

/** An optional import that a file cannot be loaded without. */
export interface Need {
  readonly file: string;
  readonly module: string;
}

/** The package's own files that an import runs: the module, the packages above it, and submodules that it names. */
export function filesRunBy(imported: PythonImport, importer: string, whole: PythonPackage): string[] {
  const target = whole.targetOf(imported, importer);
  if (target === undefined) return [];
  const paths = [...foldersUp(target), ...imported.names.map((name) => childOf(target, name))];
  return paths.flatMap((path) => (path && whole.fileFor(path)) || []);
}

/** A view for `derive`: of the files that importing the package runs, those that fail without an optional dependency. */
export function needsOf(whole: PythonPackage): ReadonlyMap<string, Need> {
  const needs = new Map<string, Need>();
  const importers = new Map<string, string[]>([[INIT_FILE, []]]);
  for (const file of importers.keys()) {
    for (const imported of whole.moduleOf(file)?.imports.filter(failsOnLoad) ?? []) {
      if (!needs.has(file) && whole.extraFor(imported)) needs.set(file, { file, module: imported.module });
      for (const run of filesRunBy(imported, file, whole)) {
        if (!importers.has(run)) importers.set(run, []);
        importers.get(run)?.push(file);
      }
    }
  }
  for (const [file, need] of needs) {
    for (const importer of importers.get(file) ?? []) if (!needs.has(importer)) needs.set(importer, need);
  }
  return needs;
}

/** A guard that only rewords the error still fails. */
export function failsOnLoad({ lazy, forTypes, forScript, guard }: PythonImport): boolean {
  return !lazy && !forTypes && !forScript && (!guard || guard.raises === 'always');
}

import type { Workspace } from '@agentlint/engine';
import {
  followImports,
  IMPORT_DIALECTS,
  type ImportDialect,
  type ImportOutcome,
} from '@agentlint/harness/imports/index';
import type { Found, Load, Loading } from './loading';
import { sourceAt } from './reading';

interface Imported {
  readonly file: string;
  readonly importedBy: string;
  readonly line: number;
  readonly outcome: ImportOutcome;
}

/** Loads an imported file in the tool's own way, and says whether it did. */
export type ImportLoader = (found: Found, load: Load) => boolean;

/** Loads what a file imports, depth first, at the time when the file itself loads. */
export function loadImports(
  loading: Loading,
  { file, folder }: Found,
  { when }: Load,
  dialect: ImportDialect,
  loadOne: ImportLoader,
): void {
  const reached = new Set([file]);
  for (const { importedBy, line, outcome, ...one } of loading.workspace.shared(importsFrom, `${dialect}\0${file}`)) {
    if (!reached.has(importedBy)) continue;
    const found = { file: one.file, folder };
    if (outcome === 'too-deep') loading.shadow(found, `more than ${IMPORT_DIALECTS[dialect].hops} imports deep`);
    else if (outcome === 'wrong-type') loading.shadow(found, 'a type of file that cannot be imported');
    else if (loadOne(found, { when, importedBy, reason: `imported on line ${line}` })) reached.add(one.file);
  }
}

function importsFrom(key: string, workspace: Workspace): Imported[] {
  const [dialect, path] = key.split('\0') as [ImportDialect, string];
  const file = sourceAt(path, IMPORT_DIALECTS[dialect].kind, workspace);
  return (file ? followImports(file, dialect, workspace) : []).flatMap(({ path: target, from, start, outcome }) => {
    if (target === undefined || outcome === 'no-file' || outcome === 'repeated') return [];
    return { file: target, importedBy: from.path, line: from.lines.positionOf(start).line, outcome };
  });
}

import type { Workspace } from '@agentlint/engine';
import { followImports, importerOf, type Importer, type ImportOutcome } from '../imports';
import type { ToolId } from '../tool';
import { toolboxOf } from '../toolbox';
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
  tool: ToolId,
  loadOne: ImportLoader,
): void {
  const reached = new Set([file]);
  for (const { importedBy, line, outcome, ...one } of loading.workspace.shared(importsFrom, `${tool}\0${file}`)) {
    if (!reached.has(importedBy)) continue;
    const found = { file: one.file, folder };
    if (outcome === 'too-deep')
      loading.shadow(found, `more than ${dialectOf(tool, loading.workspace).hops} imports deep`);
    else if (outcome === 'wrong-type') loading.shadow(found, 'a type of file that cannot be imported');
    else if (loadOne(found, { when, importedBy, reason: `imported on line ${line}` })) reached.add(one.file);
  }
}

function dialectOf(tool: ToolId, workspace: Workspace): Importer {
  const importer = importerOf(toolboxOf(workspace).tool(tool));
  if (!importer) throw new Error(`The tool ${tool} declares no imports.`);
  return importer;
}

function importsFrom(key: string, workspace: Workspace): Imported[] {
  const [tool, path] = key.split('\0') as [ToolId, string];
  const dialect = dialectOf(tool, workspace);
  const file = sourceAt(path, dialect.kind, workspace);
  return (file ? followImports(file, dialect, workspace) : []).flatMap(({ path: target, from, start, outcome }) => {
    if (target === undefined || outcome === 'no-file' || outcome === 'repeated') return [];
    return { file: target, importedBy: from.path, line: from.lines.positionOf(start).line, outcome };
  });
}

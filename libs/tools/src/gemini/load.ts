import { childOf, compareText, escapeGlob, type Workspace } from '@agentlint/engine';
import { stringsOf, valueAt } from '@agentlint/syntax';
import { loadImports } from '@agentlint/harness/context/imports';
import { FURTHER_DOWN, type Found, type Load, type Loading } from '@agentlint/harness/context/loading';
import { settingsAt } from '@agentlint/harness/context/reading';

const OWN_NAME = 'GEMINI.md';
const SETTINGS = '.gemini/settings.json';

export interface GeminiSettings {
  readonly names: readonly string[];
  /** Those under the key of older releases, which may or may not be migrated. */
  readonly olderNames: readonly string[];
  readonly boundaryMarkers?: readonly string[];
}

/** Those of this very folder. Gemini CLI does not look for settings above the starting one. */
export function geminiSettings(folder: string, workspace: Workspace): GeminiSettings {
  const settings = settingsAt(childOf(folder, SETTINGS), 'gemini-settings', workspace);
  const listAt = (...keys: string[]): string[] =>
    stringsOf(valueAt(settings, ...keys))
      .map(({ value }) => value.trim())
      .filter(Boolean);
  const hasMarkers = valueAt(settings, 'context', 'memoryBoundaryMarkers')?.type === 'list';
  return {
    names: [...new Set([...listAt('context', 'fileName'), OWN_NAME])],
    olderNames: listAt('contextFileName'),
    boundaryMarkers: hasMarkers ? listAt('context', 'memoryBoundaryMarkers') : undefined,
  };
}

/** Every listed name in each folder from the project root down, sorted by path, and in deeper folders when a tool touches them. */
export function loadGemini(loading: Loading): void {
  const { names, olderNames, boundaryMarkers } = loading.workspace.shared(geminiSettings, loading.directory);
  const loadOne = (found: Found, load: Load): boolean => {
    if (loading.hasLoaded(found.file)) return false;
    loading.load(found, load);
    return true;
  };
  const loadWithImports = (found: Found, load: Load): void => {
    if (loadOne(found, load)) loadImports(loading, found, load, 'gemini', loadOne);
  };

  const top = projectRootIndex(loading, boundaryMarkers);
  const onThePath = loading.path.slice(top).flatMap((folder) => loading.find(folder, names));
  for (const found of onThePath.toSorted((a, b) => compareText(a.file, b.file))) {
    const load = loading.onThePath(found.folder);
    const isAdded = found.file !== childOf(found.folder, OWN_NAME);
    loadWithImports(found, isAdded ? { ...load, reason: 'named in context.fileName' } : load);
  }
  for (const [index, folder] of loading.path.entries()) {
    for (const found of loading.find(folder, index < top ? names : []))
      loading.shadow(found, 'it is above the root that context.memoryBoundaryMarkers sets', { excluded: true });
    for (const found of loading.find(folder, olderNames))
      loading.shadow(found, 'only contextFileName, a key of older releases, names it');
  }
  for (const folder of loading.below(names.map(escapeGlob))) {
    for (const found of loading.find(folder, names)) loadWithImports(found, FURTHER_DOWN);
  }
  loading.shadowSettingsAbove(SETTINGS);
}

/** The workspace root is taken to hold `.git`. Where no folder has a marker, only the starting one counts. */
function projectRootIndex({ path, workspace }: Loading, markers: readonly string[] = ['.git']): number {
  const holds = (folder: string, marker: string): boolean =>
    marker === '.git' ? folder === '' : ['file', 'folder'].includes(workspace.status(childOf(folder, marker)));
  const index = path.findLastIndex((folder) => markers.some((marker) => holds(folder, marker)));
  return index < 0 ? path.length - 1 : index;
}

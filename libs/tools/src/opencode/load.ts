import { foldersUp, isLiteralGlob, leavesWorkspace, nameOf, resolvePath, type Workspace } from '@agentlint/engine';
import { parsedConfig } from '@agentlint/harness/settings/parsed';
import { itemsOf, stringsOf, valueAt } from '@agentlint/syntax';
import { FURTHER_DOWN, type Found, type Load, type Loading } from '@agentlint/harness/context/loading';
import { measure } from '@agentlint/harness/context/reading';
import { shown } from '@agentlint/harness/context/reasons';

const NAMES = ['AGENTS.md', 'CLAUDE.md', 'CONTEXT.md'];
const CONFIGS = ['opencode.json', 'opencode.jsonc', '.opencode/opencode.json', '.opencode/opencode.jsonc'];
const OUTSIDE = /^(?:https?:\/\/|~\/|\/)/;

/** Every file of the first name that the path has, nearest first, then what the configs list. */
export function loadOpenCode(loading: Loading): void {
  const { workspace } = loading;
  const load = (found: Found, how: Load): void => {
    if (measure(found.file, workspace).bytes === 0) loading.shadow(found, 'it is empty');
    else loading.load(found, how);
  };

  const upward = foldersUp(loading.directory);
  const byName = NAMES.map((name) => upward.flatMap((folder) => loading.find(folder, [name])));
  const [winners = [], ...losers] = byName.filter((files) => files.length > 0);
  for (const found of winners) load(found, loading.onThePath(found.folder));
  for (const found of losers.flat())
    loading.shadow(found, `${winners[0]?.file} is on the path, and its name comes first`);

  for (const config of loading.path.flatMap((folder) => loading.find(folder, CONFIGS))) {
    for (const entry of workspace.shared(instructionsIn, config.file)) {
      const reason = `${shown(entry)} in the instructions of ${config.file}`;
      for (const folder of upward) {
        for (const file of matchesOf(folder, entry, workspace)) load({ file, folder }, { when: 'start', reason });
      }
    }
  }

  for (const folder of loading.below(NAMES)) {
    const [first, ...others] = loading.find(folder, NAMES);
    if (first) load(first, FURTHER_DOWN);
    for (const other of others) loading.shadow(other, `${nameOf(first?.file ?? '')} beside it comes first`);
  }
}

function instructionsIn(path: string, workspace: Workspace): string[] {
  const file = workspace.open(path, 'opencode-config');
  const entries = itemsOf(valueAt(file && parsedConfig(file).data, 'instructions')).flatMap(stringsOf);
  return entries.map(({ value }) => value).filter((entry) => !OUTSIDE.test(entry));
}

function matchesOf(folder: string, entry: string, workspace: Workspace): string[] {
  const path = resolvePath(folder, entry);
  if (leavesWorkspace(path)) return [];
  if (workspace.isFile(path)) return [path];
  return isLiteralGlob(entry) ? [] : workspace.shared(globbed, `${folder}\0${entry.replace(/^\.\//, '')}`);
}

function globbed(key: string, workspace: Workspace): string[] {
  const [folder = '', pattern = ''] = key.split('\0');
  return workspace.allMatches(folder, [pattern]).filter((path) => workspace.isFile(path));
}

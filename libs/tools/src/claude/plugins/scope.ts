import {
  childOf,
  escapeGlob,
  isWithin,
  leavesWorkspace,
  relativePath,
  resolvePath,
  type Area,
  type Scope,
  type Workspace,
} from '@agentlint/engine';
import { jsonAt } from '@agentlint/harness/projects';
import { itemsOf, stringsOf, valueAt, type Node } from '@agentlint/syntax';
import { folderOfEntry } from './manifests';

export const MANIFEST = '.claude-plugin/plugin.json';
export const MARKETPLACE = '.claude-plugin/marketplace.json';
const ROOT_MANIFEST = 'plugin.json';

/** Such as `.claude-plugin` or `.codex-plugin`: it holds a manifest, and is no plugin's root whatever else it holds. */
const MANIFEST_FOLDER = /(?:^|\/)\.\w+-plugin$/;

/** Many programs have a plugin.json. One of these beside it makes it Claude Code's. */
const COMPONENTS = [
  'skills/*/SKILL.md',
  'agents/**/*.md',
  'commands/**/*.md',
  'output-styles/**/*.md',
  'hooks/hooks.json',
  '.mcp.json',
  '.lsp.json',
];

/** Manifest keys that name further files: their kind, and what to take from a folder. */
const DECLARED = [
  { key: 'agents', kind: 'plugin-agent', extension: '.md', inFolder: ['**/*.md'] },
  { key: 'commands', kind: 'plugin-command', extension: '.md', inFolder: ['**/*.md'] },
  { key: 'outputStyles', kind: 'plugin-output-style', extension: '.md', inFolder: ['**/*.md'] },
  { key: 'skills', kind: 'plugin-skill', extension: 'SKILL.md', inFolder: ['SKILL.md', '*/SKILL.md'] },
  { key: 'hooks', kind: 'plugin-hooks', extension: '.json', inFolder: [] },
  { key: 'mcpServers', kind: 'plugin-mcp', extension: '.json', inFolder: [] },
  { key: 'lspServers', kind: 'plugin-lsp', extension: '.json', inFolder: [] },
];

/** A plugin's root has a manifest, or a marketplace lists it. */
export const pluginScope: Scope = {
  id: 'plugin',
  markers: [MANIFEST, MARKETPLACE, ROOT_MANIFEST],
  open(folder, workspace) {
    const manifest = manifestIn(folder, workspace);
    const own = manifest === undefined ? [] : pluginAreas(folder, jsonAt(manifest, workspace));
    return [...own, ...listedPlugins(folder, workspace)];
  },
};

function manifestIn(folder: string, workspace: Workspace): string | undefined {
  if (workspace.isFile(childOf(folder, MANIFEST))) return childOf(folder, MANIFEST);
  if (MANIFEST_FOLDER.test(folder)) return undefined;
  const older = childOf(folder, ROOT_MANIFEST);
  return workspace.isFile(older) && workspace.firstMatch(folder, COMPONENTS) !== undefined ? older : undefined;
}

function listedPlugins(folder: string, workspace: Workspace): Area[] {
  const marketplace = jsonAt(childOf(folder, MARKETPLACE), workspace);
  return itemsOf(valueAt(marketplace, 'plugins')).flatMap((entry) => {
    const root = folderOfEntry(folder, marketplace, entry);
    return root === undefined ? [] : pluginAreas(root, entry);
  });
}

function pluginAreas(root: string, manifest: Node | undefined): Area[] {
  const declared = DECLARED.map(({ key, kind, extension, inFolder }) => {
    const patterns = stringsOf(valueAt(manifest, key)).flatMap(({ value }) => {
      const path = resolvePath(root, value);
      if (!isWithin(path, root) || leavesWorkspace(path)) return [];
      const literal = escapeGlob(relativePath(root, path));
      return path.endsWith(extension) ? [literal] : inFolder.map((pattern) => childOf(literal, pattern));
    });
    return { root, kind, patterns };
  });
  return [{ root }, ...declared.filter((area) => area.patterns.length > 0)];
}

import { childOf, type Area, type Scope, type Workspace } from '@agentlint/engine';
import { folderOfEntry } from '@agentlint/harness/plugins/manifests';
import { declaredAreas, type Declared } from '@agentlint/harness/plugins/scopes';
import { jsonAt } from '@agentlint/harness/projects';
import { itemsOf, valueAt, type Node } from '@agentlint/syntax';
import { MANIFEST, MARKETPLACE_DIALECT } from './manifests';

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

const DECLARED: readonly Declared[] = [
  { key: 'agents', kind: 'plugin-agent', extension: '.md', inFolder: ['**/*.md'] },
  { key: 'commands', kind: 'plugin-command', extension: '.md', inFolder: ['**/*.md'] },
  { key: 'outputStyles', kind: 'plugin-output-style', extension: '.md', inFolder: ['**/*.md'] },
  { key: 'skills', kind: 'plugin-skill', extension: 'SKILL.md', inFolder: ['SKILL.md', '*/SKILL.md'] },
  { key: 'hooks', kind: 'plugin-hooks', extension: '.json' },
  { key: 'mcpServers', kind: 'plugin-mcp', extension: '.json' },
  { key: 'lspServers', kind: 'plugin-lsp', extension: '.json' },
];

/** A manifest at the root is mostly Copilot's, which has formats of its own for these files. */
const DECLARED_AT_ROOT = DECLARED.filter(({ key }) => key !== 'hooks' && key !== 'lspServers');

/** A plugin's root has a manifest, or a marketplace lists it. */
export const pluginScope: Scope = {
  id: 'plugin',
  markers: [MANIFEST, MARKETPLACE, ROOT_MANIFEST],
  open(folder, workspace) {
    const manifest = manifestIn(folder, workspace);
    const declared = manifest === childOf(folder, MANIFEST) ? DECLARED : DECLARED_AT_ROOT;
    const own = manifest === undefined ? [] : pluginAreas(folder, jsonAt(manifest, workspace), declared);
    return [...own, ...listedPlugins(folder, workspace)];
  },
};

function manifestIn(folder: string, workspace: Workspace): string | undefined {
  if (workspace.hasFile(folder, MANIFEST)) return childOf(folder, MANIFEST);
  if (MANIFEST_FOLDER.test(folder)) return undefined;
  const older = childOf(folder, ROOT_MANIFEST);
  return workspace.isFile(older) && workspace.firstMatch(folder, COMPONENTS) !== undefined ? older : undefined;
}

function listedPlugins(folder: string, workspace: Workspace): Area[] {
  const marketplace = jsonAt(childOf(folder, MARKETPLACE), workspace);
  return itemsOf(valueAt(marketplace, 'plugins')).flatMap((entry) => {
    const root = folderOfEntry(MARKETPLACE_DIALECT, folder, marketplace, entry);
    return root === undefined ? [] : pluginAreas(root, entry);
  });
}

function pluginAreas(root: string, manifest: Node | undefined, declared = DECLARED): Area[] {
  return [{ root }, ...declaredAreas(root, manifest, declared)];
}

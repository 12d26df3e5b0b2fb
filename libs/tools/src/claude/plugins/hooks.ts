import { leavesWorkspace, resolvePath, type SourceFile } from '@agentlint/engine';
import type { HookDialect, HookTable } from '@agentlint/harness/hooks/dialects';
import { itemsOf, stringAt, valueAt, type Node } from '@agentlint/syntax';
import { CLAUDE_HOOKS } from '../hooks';

export const PLUGIN_HOOKS: HookDialect = {
  ...CLAUDE_HOOKS,
  plugin: { rootVariable: 'CLAUDE_PLUGIN_ROOT', otherFolderVariables: ['CLAUDE_PLUGIN_DATA'] },
};

export const PLUGIN_HOOKS_FILE: HookDialect = { ...PLUGIN_HOOKS, ownFile: { alternatives: ['modules'] } };

export const MANIFEST_HOOKS: HookDialect = { ...PLUGIN_HOOKS, tablesOf: (file) => inlineTables(file.data, file.root) };

export const MARKETPLACE_HOOKS: HookDialect = {
  ...PLUGIN_HOOKS,
  tablesOf: (file) =>
    itemsOf(valueAt(file.data, 'plugins')).flatMap((entry) => inlineTables(entry, localRootOf(file, entry))),
};

function inlineTables(manifest: Node | undefined, root: string | undefined): HookTable[] {
  const value = valueAt(manifest, 'hooks');
  const nodes = value?.type === 'map' ? [value] : itemsOf(value).filter((item) => item.type === 'map');
  return nodes.map((node) => ({ node, root }));
}

function localRootOf(marketplace: SourceFile, entry: Node): string | undefined {
  const source = stringAt(entry, 'source')?.value;
  const root = source?.startsWith('.') ? resolvePath(marketplace.root, source) : undefined;
  return root === undefined || leavesWorkspace(root) ? undefined : root;
}

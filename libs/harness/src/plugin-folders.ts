import { childOf, type Workspace } from '@agentlint/engine';
import { stringAt } from '@agentlint/syntax';
import { jsonAt } from './projects';
import type { ToolId } from './tool';
import { toolboxOf } from './toolbox';

/** Whether the folder holds the manifest of a plugin whose files are linted. */
export function isPluginRoot(folder: string, workspace: Workspace): boolean {
  return toolboxOf(workspace).tools.some(
    ({ pluginManifest }) => pluginManifest !== undefined && workspace.hasFile(folder, pluginManifest),
  );
}

/** Whether the folder is a plugin that is read by rules that are not known here: a tool's own, or the Agent Plugins standard. */
export function isUnlintedPlugin(folder: string, workspace: Workspace): boolean {
  const holds = (name: string): boolean => workspace.status(childOf(folder, name)) === 'folder';
  if (toolboxOf(workspace).tools.some(({ unlintedPluginFolders = [] }) => unlintedPluginFolders.some(holds)))
    return true;
  const schema = stringAt(jsonAt(childOf(folder, 'plugin.json'), workspace), '$schema');
  return schema?.value.startsWith('https://agent-plugins.org/') === true;
}

/** Whether the folder is a plugin of any tool but this one. */
export function isPluginOfAnother(tool: ToolId, folder: string, workspace: Workspace): boolean {
  const isOwnedByOther = toolboxOf(workspace).tools.some(
    ({ id, pluginManifest }) => id !== tool && pluginManifest && workspace.hasFile(folder, pluginManifest),
  );
  return isOwnedByOther || isUnlintedPlugin(folder, workspace);
}

import { childOf, type Workspace } from '@agentlint/engine';
import { toolboxOf } from './toolbox';

/** Whether the folder holds the manifest of a plugin whose files are linted. */
export function isPluginRoot(folder: string, workspace: Workspace): boolean {
  return toolboxOf(workspace).tools.some(
    ({ pluginManifest }) => pluginManifest !== undefined && workspace.isFile(childOf(folder, pluginManifest)),
  );
}

/** Whether the folder is a plugin of a tool that reads it by rules that are not known here. */
export function isUnlintedPlugin(folder: string, workspace: Workspace): boolean {
  return toolboxOf(workspace).tools.some(({ unlintedPluginFolders = [] }) =>
    unlintedPluginFolders.some((name) => workspace.status(childOf(folder, name)) === 'folder'),
  );
}

import { childOf, parentOf, type Reference } from '@agentlint/engine';
import { PROJECT_MANIFESTS } from '@agentlint/harness/layout/project-scope';
import { looksLikeServer } from '@agentlint/harness/mcp/view';
import { isPluginOfAnother } from '@agentlint/harness/plugin-folders';
import { entriesOf, entryOf } from '@agentlint/syntax';

const PLUGIN_COMPONENTS = ['skills/*/SKILL.md', 'agents/*.md', 'commands/*.md', 'hooks/hooks.json'];
const STARTING_POINTS = [...PROJECT_MANIFESTS, '.claude', 'CLAUDE.md'];

/** A .mcp.json beside the manifest of another tool's plugin, which that tool reads by rules of its own. */
export const isInOtherPlugin: Reference<boolean> = ({ file, workspace }) => {
  const has = (name: string): boolean => workspace.status(childOf(file.folder, name)) === 'folder';
  return isPluginOfAnother('claude', file.folder, workspace) && !has('.claude') && !has('.claude-plugin');
};

/** A .mcp.json in a plugin's form that is built into a plugin: it lies among components, where no session starts. */
export const isPluginSource: Reference<boolean> = ({ file, workspace, config, resolve }) => {
  if (entryOf(file.data, 'mcpServers')) return false;
  const entries = entriesOf(file.data);
  if (entries.length === 0 || !entries.every(({ value }) => looksLikeServer(value))) return false;
  if (config.shipped || resolve(isInOtherPlugin)) return true;
  const isStartingPoint = (folder: string): boolean =>
    folder === '' ||
    STARTING_POINTS.some((name) => ['file', 'folder'].includes(workspace.status(childOf(folder, name))));
  const holdsComponents = (folder: string): boolean =>
    !isStartingPoint(folder) && workspace.firstMatch(folder, PLUGIN_COMPONENTS) !== undefined;
  return !isStartingPoint(file.folder) && [file.folder, parentOf(file.folder)].some(holdsComponents);
};

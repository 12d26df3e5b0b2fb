import { childOf, parentOf, type Workspace } from '@agentlint/engine';
import type { Tool, ToolId } from './tool';
import { toolboxOf } from './toolbox';

function holdsOwnFile(folder: string, { notSigns }: Tool, workspace: Workspace): boolean {
  const first = workspace.firstMatch(folder, ['**/*']);
  if (first === undefined || !notSigns?.test(first)) return first !== undefined;
  return workspace.allMatches(folder, ['**/*']).some((path) => !notSigns.test(path));
}

/** Whether the tool has files of its own in the folder or one above it. */
function hasSigns(key: string, workspace: Workspace): boolean {
  const [id, folder = ''] = key.split('\0') as [ToolId, string];
  const tool = toolboxOf(workspace).tool(id);
  const here = tool.signs.some((sign) =>
    sign.endsWith('/')
      ? !workspace.surelyLacks(folder, sign) && holdsOwnFile(childOf(folder, sign.slice(0, -1)), tool, workspace)
      : workspace.hasFile(folder, sign),
  );
  return here || (folder !== '' && workspace.shared(hasSigns, `${id}\0${parentOf(folder)}`));
}

/**
 * Whether the team uses a tool in this folder: by the config's `platforms`, else by the tool's own files. Each question
 * adds inputs to the task, so ask only when a finding hangs on it.
 */
export function usesTool(
  id: ToolId,
  folder: string,
  workspace: Workspace,
  configured: readonly string[] | undefined,
): boolean {
  if (configured) return configured.includes(id);
  const toolbox = toolboxOf(workspace);
  const uses = (tool: Pick<Tool, 'id'>): boolean => workspace.shared(hasSigns, `${tool.id}\0${folder}`);
  return uses({ id }) || (toolbox.tool(id).isAssumed === true && !toolbox.tools.some(uses));
}

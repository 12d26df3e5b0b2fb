import type { Workspace } from '@agentlint/engine';
import type { Tool, ToolId } from '../tool';
import { toolboxOf } from '../toolbox';
import { instructionNames } from './kinds';
import { Loading } from './loading';
import type { Context, ContextOptions } from './types';

/** What a tool loads when it is started in a folder. Files outside the workspace, such as the user's own, are left out. */
export function contextOf(tool: Tool, directory: string, workspace: Workspace, options: ContextOptions = {}): Context {
  const loading = new Loading(directory, workspace, options);
  tool.load?.(loading);
  const names = toolboxOf(workspace).derive(instructionNames);
  for (const folder of options.complete ? loading.path : []) {
    for (const found of loading.find(folder, names)) loading.shadow(found, 'not a name that this tool reads');
  }
  return loading.finish(tool.id);
}

/** The `start` files alone, worked out once for all the files that ask. */
export function contextAtStart(tool: ToolId, directory: string, workspace: Workspace): Context {
  return workspace.shared(computeAtStart, `${tool}\0${directory}`);
}

function computeAtStart(key: string, workspace: Workspace): Context {
  const [tool, directory] = key.split('\0') as [ToolId, string];
  return contextOf(toolboxOf(workspace).tool(tool), directory, workspace, { approved: true });
}

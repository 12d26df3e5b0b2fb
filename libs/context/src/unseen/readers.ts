import { childOf, foldersUp, type ReferenceContext } from '@agentlint/engine';
import { usesTool } from '@agentlint/harness';
import { contextAtStart } from '../context';
import { geminiSettings } from '../tools/gemini';
import type { Tool } from '../types';

export function isInUse(tool: Tool, folder: string, { workspace, config }: ReferenceContext): boolean {
  return usesTool(tool, folder, workspace, config.platforms);
}

/** Whether the tool has instructions of its own in the folder. */
export function readsSomethingIn(tool: Tool, folder: string, { workspace }: ReferenceContext): boolean {
  if (contextAtStart(tool, folder, workspace).files.some((one) => one.folder === folder)) return true;
  return tool === 'cursor' && workspace.status(childOf(folder, '.cursor/rules')) === 'folder';
}

/** Where one setting would bring in every file of this name, it is one mistake, which another file then reports. */
export function isReportedElsewhere(tool: Tool, context: ReferenceContext): boolean {
  const { file, workspace } = context;
  if (tool !== 'gemini' && tool !== 'codex') return false;
  if (tool === 'gemini' && workspace.shared(geminiSettings, file.root).olderNames.includes(file.name)) return true;
  return foldersUp(file.root)
    .slice(1)
    .some(
      (folder) =>
        workspace.isFile(childOf(folder, file.name)) &&
        isInUse(tool, folder, context) &&
        !readsSomethingIn(tool, folder, context),
    );
}

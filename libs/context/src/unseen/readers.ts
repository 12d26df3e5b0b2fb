import { childOf, foldersUp, type ReferenceContext } from '@agentlint/engine';
import { usesPlatform } from '@agentlint/platforms';
import { contextAtStart } from '../context';
import { geminiSettings } from '../tools/gemini';
import type { Tool } from '../types';

// Gemini Code Assist, the review bot, keeps its files in .gemini too.
const GEMINI_CLI_FILES = ['GEMINI.md', '.gemini/settings.json', '.gemini/{commands,agents,skills}/**'];

export function isInUse(tool: Tool, folder: string, { workspace, config }: ReferenceContext): boolean {
  if (!usesPlatform(tool, folder, workspace, config.platforms)) return false;
  if (tool !== 'gemini' || config.platforms) return true;
  return foldersUp(folder).some((one) => workspace.firstMatch(one, GEMINI_CLI_FILES) !== undefined);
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

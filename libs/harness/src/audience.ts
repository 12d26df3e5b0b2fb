import { childOf, foldersUp, nameOf, type Reference, type SourceFile, type Workspace } from '@agentlint/engine';
import { valueAt } from '@agentlint/syntax';
import { kindsWhere } from './rule';
import { isTemplateFolder } from './layout/templates';
import { isPluginRoot } from './plugin-folders';
import { jsonAt } from './projects';

/** The kinds that hold instructions in prose. A Gemini command holds them in its `prompt`. */
export const PROSE_KINDS = kindsWhere(
  ({ id, syntax }) => syntax === 'markdown' || id === 'gemini-command' || id === 'misplaced-component',
);

/** Markdown among a tool's commands or rules is often pulled in by them, even where the tool does not load it itself. */
export function isMarkdown(file: SourceFile): boolean {
  return file.syntax === 'markdown' || (/\.mdc?$/.test(file.path) && !/\/skills\/|readme/i.test(file.path));
}

/** Folders whose content is copied elsewhere, besides templates: test trees, generated output and a skill's support files. */
const COPIED_ELSEWHERE = /(?:^|\/)(?:_*fixtures?_*|testdata|generated|skills\/[^/]+|__\w+__)(?:\/|$)/;
const NX_SKILLS =
  /^(?:nx-(?:workspace|generate|plugins|run-tasks|import)|link-workspace-packages|monitor-ci|ci-monitor)$/;

/** Whether the file is written for other repositories, so that what it says is not about this one. */
export const isShipped: Reference<boolean> = ({ file, workspace, config }) =>
  config.shipped ||
  file.kind.startsWith('plugin-') ||
  COPIED_ELSEWHERE.test(file.root) ||
  isTemplateFolder(file.root) ||
  (file.kind === 'gemini-md' && workspace.isFile(childOf(file.folder, 'gemini-extension.json'))) ||
  (isSkill(file) && isInstalled(file, workspace)) ||
  pluginAround(file.root, workspace) !== undefined;

/** A skill that was written elsewhere, for any repository: by Nx, under a licence of its own, or held in a lockfile. */
function isInstalled(file: SourceFile, workspace: Workspace): boolean {
  const name = nameOf(file.folder);
  return (
    NX_SKILLS.test(name) ||
    valueAt(file.data, 'license') !== undefined ||
    valueAt(jsonAt(childOf(file.root, 'skills-lock.json'), workspace), 'skills', name) !== undefined
  );
}

/** The instructions at the top of a repository that is itself a plugin are for those who work on it. */
function pluginAround(folder: string, workspace: Workspace): string | undefined {
  return foldersUp(folder).find((one) => one !== '' && isPluginRoot(one, workspace));
}

export function isSkill(file: SourceFile): boolean {
  return file.kind.endsWith('-skill');
}

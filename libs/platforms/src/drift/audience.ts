import { childOf, foldersUp, type Reference, type SourceFile, type Workspace } from '@agentlint/engine';
import { kindsWhere } from '../kinds';
import { MANIFEST } from '../plugins/scope';

/** The kinds that hold instructions in prose. A Gemini command holds them in its `prompt`. */
export const PROSE_KINDS = kindsWhere((kind) => kind.syntax === 'markdown' || kind.id === 'gemini-command');

/** Folders whose content is copied elsewhere: templates, test trees, generated output and a skill's support files. */
const COPIED_ELSEWHERE =
  /(?:^|\/)(?:_*(?:templates?|fixtures?)_*|template-[^/]+|testdata|generated|skeleton|boilerplate|skills\/[^/]+|__\w+__|[^/]*\{\{[^/]*)(?:\/|$)/;
const GENERATOR = /(?:^|\/)(?:generators?|schematics)\//;
const GENERATOR_FILES = /\/files(?:[-_][^/]*)?(?:\/|$)/;

/** Whether the file ends up in other repositories, so that what it says is about those. */
export const isShipped: Reference<boolean> = ({ file, workspace, config }) =>
  config.shipped ||
  file.kind.startsWith('plugin-') ||
  COPIED_ELSEWHERE.test(file.root) ||
  (GENERATOR.test(file.root) && GENERATOR_FILES.test(file.root)) ||
  (file.kind === 'gemini-md' && workspace.isFile(childOf(file.folder, 'gemini-extension.json'))) ||
  pluginAround(file.root, workspace) !== undefined;

/** The instructions at the top of a repository that is itself a plugin are for those who work on it. */
function pluginAround(folder: string, workspace: Workspace): string | undefined {
  return foldersUp(folder).find((one) => one !== '' && workspace.isFile(childOf(one, MANIFEST)));
}

export function isSkill(file: SourceFile): boolean {
  return file.kind.endsWith('-skill');
}

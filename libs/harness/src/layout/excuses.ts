import { childOf, foldersUp, parentOf, relativePath, type Reference, type ReferenceContext } from '@agentlint/engine';
import { stringsOf, valueAt } from '@agentlint/syntax';
import { usesTool } from '../in-use';
import { isPluginOfAnother } from '../plugin-folders';
import { jsonAt } from '../projects';
import type { ToolId } from '../tool';
import { isLoose, toolboxOf } from '../toolbox';
import type { Excuse } from './near-misses';

/** Whether a SKILL.md lies within another skill's folder, as a template or an example does. */
export const isInsideSkill: Reference<boolean> = ({ file, workspace }) => {
  const above = foldersUp(parentOf(file.folder));
  const rootLength = isLoose(file) ? 0 : file.root.length;
  const top = above.findLastIndex((folder) => folder.length > rootLength && /(?:^|\/)skills?$/.test(folder));
  return above.slice(0, Math.max(0, top)).some((folder) => workspace.hasFile(folder, 'SKILL.md'));
};

export const insideSkill: Excuse = (context) => context.resolve(isInsideSkill);

/** A generated file may be ignored, and then no clone may be told that it is absent. */
export const intendedExists: Excuse = ({ workspace }, intended) =>
  intended !== undefined && workspace.status(intended) !== 'missing';

/** Among other Markdown files, only a header shows that a file was meant as one. */
export const noFrontmatter: Excuse = ({ file }) => !file.text.startsWith('---');

/** Notes that several skills share have no header, and sit beside real skills. */
export const isIndexPage: Excuse = ({ file, workspace }) =>
  !file.text.startsWith('---') && workspace.firstMatch(file.folder, ['*/SKILL.md']) !== undefined;

const loadersOf = ({ file, workspace }: ReferenceContext): string[] =>
  ['AGENTS.md', ...toolboxOf(workspace).tools.flatMap((tool) => tool.loaders ?? [])].map((name) =>
    childOf(file.root, name),
  );

/** Instructions that give a page's path lead the agent to it. */
export const namedByInstructions: Excuse = (context) => {
  const { file, workspace } = context;
  const path = relativePath(file.root, file.path);
  return path.includes('/') && loadersOf(context).some((one) => workspace.read(one)?.includes(path));
};

export const loadedByAnother: Excuse = (context) => {
  const { file, workspace } = context;
  return loadersOf(context).some(
    (path) =>
      workspace.realPath(path) === file.realPath ||
      ['@', '@./', '"'].some((mark) => workspace.read(path)?.includes(mark + file.name)),
  );
};

/** One folder is often the plugin of several tools, each with files that the others pass over. */
export const inPluginOfAnother =
  (tool: ToolId): Excuse =>
  ({ file, workspace }) =>
    isPluginOfAnother(tool, file.root, workspace);

/** A manifest that names grouped skills shows that its author knows the limit, and has chosen which to publish. */
export const manifestPicksSkills: Excuse = ({ file, workspace }) =>
  toolboxOf(workspace).tools.some(({ pluginManifest }) => {
    const manifest = pluginManifest && jsonAt(childOf(file.root, pluginManifest), workspace);
    return stringsOf(valueAt(manifest || undefined, 'skills')).some(({ value }) => /skills\/[^/]+\/[^/]/.test(value));
  });

/** This tool finds the file all the same, and no other is in use. */
export const usesOnly =
  (id: ToolId): Excuse =>
  ({ file, workspace, config }) => {
    const uses = (tool: ToolId): boolean => usesTool(tool, file.root, workspace, config.platforms);
    return uses(id) && toolboxOf(workspace).tools.every((tool) => tool.id === id || !uses(tool.id));
  };

/** A workflow may hand a prompt to an agent by its path. */
export const namedByWorkflow: Excuse = ({ file, workspace }) =>
  workspace.allMatches('.github/workflows', ['*.{yml,yaml}']).some((path) => workspace.read(path)?.includes(file.path));

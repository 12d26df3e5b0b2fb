import {
  childOf,
  foldersUp,
  globToRegExp,
  groupBy,
  parentOf,
  relativePath,
  type Reference,
  type ReferenceContext,
  type SourceFile,
} from '@agentlint/engine';
import { itemsOf, valueAt } from '@agentlint/syntax';
import { isReadme } from '../markdown/header';
import { usesTool } from '../in-use';
import { isUnlintedPlugin } from '../plugin-folders';
import { jsonAt } from '../projects';
import { NEAR_MISSES, type Excuse, type NearMiss } from './near-misses';

export interface Missed extends NearMiss {
  /** The path that the tool would read, from the folder in which it is started. */
  readonly intended?: string;
  /** The two paths are one on a disk that ignores letter case. */
  readonly onlyCase: boolean;
}

/** Files that load another by naming it: through an import, or in a list of further instructions. */
const LOADERS = ['CLAUDE.md', 'AGENTS.md', 'GEMINI.md', 'opencode.json', '.gemini/settings.json', '.codex/config.toml'];

const EXCUSES: Readonly<Record<Excuse, (context: ReferenceContext, intended: string | undefined) => boolean>> = {
  // A generated file may be ignored, and then no clone may be told that it is absent.
  'intended-exists': ({ workspace }, intended) => intended !== undefined && workspace.status(intended) !== 'missing',
  'inside-skill': (context) => context.resolve(isInsideSkill),
  // Among other Markdown files, only a header shows that a file was meant as one.
  'no-frontmatter': ({ file }) => !file.text.startsWith('---'),
  // Notes that several skills share have no header, and sit beside real skills.
  'index-page': ({ file, workspace }) =>
    !file.text.startsWith('---') && workspace.firstMatch(file.folder, ['*/SKILL.md']) !== undefined,
  'used-by-command': ({ file, workspace }) =>
    workspace
      .allMatches(file.root, ['.gemini/commands/**/*.toml'])
      .some((path) => workspace.read(path)?.includes(file.name)),
  'at-root': ({ file }) => file.folder === '',
  'not-beside-pi': ({ file, workspace }) =>
    file.folder !== '' && workspace.status(childOf(file.folder, '.pi')) !== 'folder',
  'pi-lists-prompts': ({ file, workspace }) =>
    itemsOf(valueAt(jsonAt(childOf(file.root, '.pi/settings.json'), workspace), 'prompts')).length > 0,
  // Other tools and their plugins read these names, and a server's own repository often holds a sample.
  'not-for-claude': ({ file, workspace }) => {
    const has = (name: string): boolean => workspace.status(childOf(file.folder, name)) === 'folder';
    const isClaudes =
      /"(?:mcpServers|hooks)"/.test(file.text) &&
      (has('.claude') || has('.claude-plugin') || workspace.isFile(childOf(file.folder, 'CLAUDE.md')));
    return (
      !isClaudes || isUnlintedPlugin(file.folder, workspace) || workspace.isFile(childOf(file.folder, 'plugin.json'))
    );
  },
  'loaded-by-another': ({ file, workspace }) =>
    LOADERS.map((name) => childOf(file.root, name)).some(
      (path) =>
        workspace.realPath(path) === file.realPath ||
        ['@', '@./', '"'].some((mark) => workspace.read(path)?.includes(mark + file.name)),
    ),
};

/** Whether a SKILL.md lies within another skill's folder, as a template or an example does. */
export const isInsideSkill: Reference<boolean> = ({ file, workspace }) => {
  const above = foldersUp(parentOf(file.folder));
  const top = above.findLastIndex((folder) => folder.length > file.root.length && /(?:^|\/)skills?$/.test(folder));
  return above.slice(0, Math.max(0, top)).some((folder) => workspace.isFile(childOf(folder, 'SKILL.md')));
};

/** These count in any folder, so a tool's own folder is their root, and their slip shows only from above it. */
const FOUND_ANYWHERE = ['claude-md', 'agents-md'];

const MISSES_BY_KIND = groupBy(NEAR_MISSES, (miss) => miss.kind);

function rowOf(file: SourceFile, path: string): NearMiss | undefined {
  return MISSES_BY_KIND.get(file.kind)?.find((miss) => miss.patterns.some((one) => globToRegExp(one).test(path)));
}

/** How the file's path misses the one that a tool reads, if it does. */
export const nearMiss: Reference<Missed | undefined> = (context) => {
  const { file, workspace, config } = context;
  const base = FOUND_ANYWHERE.includes(file.kind) ? parentOf(file.folder) : file.root;
  const path = relativePath(base, file.path);
  const miss = config.shipped || isReadme(file) ? undefined : rowOf(file, path);
  if (!miss) return undefined;
  const intended = miss.move && childOf(base, path.replace(...miss.move));
  if (miss.unless?.some((excuse) => EXCUSES[excuse](context, intended))) return undefined;
  // The shared folder is not the tool's own, so its limits matter only where it is used.
  if (file.kind === 'agent-skill' && miss.tool && !usesTool(miss.tool, file.root, workspace, config.platforms)) {
    return undefined;
  }
  return {
    ...miss,
    intended: intended && relativePath(base, intended),
    onlyCase: intended?.toLowerCase() === file.path.toLowerCase(),
  };
};

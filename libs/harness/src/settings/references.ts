import {
  foldersUp,
  isLiteralGlob,
  leavesWorkspace,
  globBase,
  resolvePath,
  type Reference,
  type SourceFile,
  type Workspace,
} from '@agentlint/engine';
import { itemsOf, rangeInString, rangeOf, stringAt, stringsIn, valueAt, type Range } from '@agentlint/syntax';
import { isWindowsProgram } from '../hooks/script-text';
import { scriptUsesIn, type ScriptUse } from '../hooks/script-uses';
import { COMMAND_PATHS } from './claude';
import { parsedConfig, PLACEHOLDER } from './parsed';
import { RESOURCE_KEYS } from './pi';

export interface MissingPath {
  readonly range: Range;
  readonly written: string;
  /** From the workspace root. */
  readonly nearest?: string;
}

/** A home or absolute path, an address, or one that is only known when the tool runs. */
const ELSEWHERE = /^(?:[~/\\]|[a-z][a-z+]*:)|\{(?:env|file):|\$/i;

/** Every string value at or below a node. */

/** The targets of OpenCode's `{file:path}` that do not exist. */
export const missingSubstitutions: Reference<MissingPath[]> = ({ file, workspace, config }) => {
  if (config.shipped || !file.text.includes('{file:')) return [];
  return stringsIn(parsedConfig(file).data).flatMap((node) =>
    [...node.value.matchAll(PLACEHOLDER)].flatMap(({ 0: whole, 1: source, 2: written = '', index }) => {
      const path = resolvePath(file.folder, written);
      if (source !== 'file' || ELSEWHERE.test(written) || workspace.status(path) !== 'missing') return [];
      const range = rangeInString(file.text, node, { start: index, end: index + whole.length });
      return { range, written, nearest: workspace.nearest(path) };
    }),
  );
};

/** The entries of OpenCode's `instructions` that match no file from the config's folder upward. */
export const unmatchedInstructions: Reference<MissingPath[]> = ({ file, workspace, config }) =>
  itemsOf(valueAt(parsedConfig(file).data, 'instructions')).flatMap((node) => {
    if (config.shipped || node.type !== 'string' || ELSEWHERE.test(node.value)) return [];
    const paths = foldersUp(file.root).map((folder) => resolvePath(folder, node.value));
    const [first = ''] = paths;
    if (leavesWorkspace(first) || paths.some((path) => !leavesWorkspace(path) && mayMatch(path, workspace))) return [];
    return {
      range: rangeOf(node),
      written: node.value,
      nearest: isLiteralGlob(first) ? workspace.nearest(first) : undefined,
    };
  });

function mayMatch(pattern: string, workspace: Workspace): boolean {
  const status = workspace.status(isLiteralGlob(pattern) ? pattern : globBase(pattern));
  if (status !== 'folder' || isLiteralGlob(pattern)) return status === 'file' || status === 'unjudged';
  const base = globBase(pattern);
  if (workspace.firstMatch(base, [pattern.slice(base ? base.length + 1 : 0)]) !== undefined) return true;
  // Read as a name, the pattern tells whether its matches would be ignored, or whether it was no pattern at all.
  return workspace.status(pattern) !== 'missing';
}

/** The plain paths in Pi's resource lists that do not exist. */
export const missingResources: Reference<MissingPath[]> = ({ file, workspace, config }) =>
  RESOURCE_KEYS.flatMap((key) => itemsOf(valueAt(file.data, key))).flatMap((node) => {
    if (node.type !== 'string' || /^[!+-]/.test(node.value) || ELSEWHERE.test(node.value)) return [];
    const path = resolvePath(file.folder, node.value);
    if (config.shipped || !isLiteralGlob(node.value) || workspace.status(path) !== 'missing') return [];
    const fromRoot = resolvePath(file.root, node.value);
    const isThere = ['file', 'folder'].includes(workspace.status(fromRoot));
    return { range: rangeOf(node), written: node.value, nearest: isThere ? fromRoot : workspace.nearest(path) };
  });

/** The scripts that Claude Code's status line and helper commands need. The `event` of each is its setting. */
function helperScriptsOf(file: SourceFile): ScriptUse[] {
  return COMMAND_PATHS.flatMap(([setting = '', ...rest]) => {
    const command = stringAt(file.data, setting, ...rest);
    return command ? scriptUsesIn(file, command, setting).filter((use) => !use.guarded) : [];
  });
}

export const missingScripts: Reference<(MissingPath & { setting: string })[]> = ({ file, workspace, config }) =>
  file
    .derive(helperScriptsOf)
    .filter(({ path }) => !config.shipped && workspace.status(path) === 'missing')
    .map((use) => ({
      range: rangeOf(use),
      setting: use.event,
      written: use.path,
      nearest: workspace.nearest(use.path),
    }));

export const unrunnableScripts: Reference<ScriptUse[]> = ({ file, workspace }) =>
  file
    .derive(helperScriptsOf)
    .filter(
      ({ path, interpreter }) => !interpreter && !isWindowsProgram(path) && workspace.isExecutable(path) === false,
    );

import {
  foldersUp,
  globBase,
  isLiteralGlob,
  leavesWorkspace,
  resolvePath,
  type Reference,
  type Workspace,
} from '@agentlint/engine';
import { parsedConfig } from '@agentlint/harness/settings/parsed';
import { ELSEWHERE, type MissingPath } from '@agentlint/harness/settings/paths';
import { itemsOf, rangeInString, rangeOf, stringsIn, valueAt } from '@agentlint/syntax';
import { PLACEHOLDER } from './placeholders';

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

import { childOf, relativePath, type Workspace } from '@agentlint/engine';
import { lazy, Lines, textOf } from '@agentlint/syntax';
import type { Ruling } from '../model/calls';

const ignore = lazy(() => require('ignore') as typeof import('ignore'));

/** The line that hides a path, in the files of this name. Of `folders`, the first whose file speaks of it decides. */
export function hidingLine(path: string, name: string, folders: readonly string[], workspace: Workspace): Ruling['by'] {
  for (const folder of folders) {
    const file = childOf(folder, name);
    const content = workspace.read(file);
    if (content === undefined) continue;
    const matcher = ignore()({ allowRelativePaths: true });
    content.split(/\r?\n/).forEach((pattern, at) => matcher.add({ pattern, mark: String(at + 1) }));
    const { ignored, unignored, rule } = matcher.test(relativePath(folder, path));
    if (unignored) return undefined;
    if (!ignored) continue;
    const line = Number(rule?.mark);
    const range = new Lines(content).rangeOfLine(line);
    return { file, folder, line, text: textOf(content, range), ...range };
  }
  return undefined;
}

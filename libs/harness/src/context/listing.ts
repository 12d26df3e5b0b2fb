import { childOf, globToRegExp, parentOf, relativePath, type Workspace } from '@agentlint/engine';
import { toolboxOf, type Toolbox } from '../toolbox';
import { isLoadedKind } from './kinds';

/** Every file at any depth, sorted, under the path by which a tool that follows symbolic links reaches it. */
export function filesUnder(folder: string, workspace: Workspace): readonly string[] {
  return workspace.shared(listFolder, folder);
}

function listFolder(top: string, workspace: Workspace): string[] {
  const entered = new Set<string>();
  const list = (folder: string): string[] => {
    const real = workspace.realPath(folder);
    if (entered.has(real)) return [];
    entered.add(real);
    return workspace.allMatches(folder, ['**/*']).flatMap((found) => {
      const path = childOf(folder, relativePath(real, found));
      return workspace.isFile(path) ? path : list(path);
    });
  };
  return list(top);
}

/** The tools' folders that hold rules. What is in one belongs to the folder around it. */
function ruleFolders({ kinds }: Toolbox): Set<string | undefined> {
  const rules = kinds.filter((kind) => kind.role === 'rule' && isLoadedKind(kind));
  return new Set(rules.flatMap(({ patterns }) => patterns.map((pattern) => pattern.split('/')[0])));
}

function holderOf(path: string, workspace: Workspace): string {
  const folders = toolboxOf(workspace).derive(ruleFolders);
  const segments = parentOf(path).split('/');
  const inside = segments.findIndex((segment) => folders.has(segment));
  return (inside < 0 ? segments : segments.slice(0, inside)).join('/');
}

/** The folders below this one that hold a file matching one of the patterns, each folder before those inside it. */
export function foldersBelow(folder: string, patterns: readonly string[], workspace: Workspace): string[] {
  const wanted = patterns.map((pattern) => globToRegExp(`**/${pattern}`));
  const real = workspace.realPath(folder);
  const holders = workspace
    .shared(listTree, folder)
    .filter((path) => wanted.some((pattern) => pattern.test(path)))
    .map((path) => relativePath(real, path))
    .map((path) => holderOf(path, workspace));
  return [...new Set(holders)]
    .filter(Boolean)
    .sort()
    .map((holder) => childOf(folder, holder));
}

function listTree(folder: string, workspace: Workspace): string[] {
  return workspace.allMatches(folder, ['**/*']);
}

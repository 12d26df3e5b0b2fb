import fs from 'node:fs';
import { basename, dirname, join, relative, resolve, sep } from 'node:path';
import { InputError, isLiteralGlob, leavesWorkspace, type Selection } from '@agentlint/engine';
import { lazy, quote } from '@agentlint/syntax';

export const fastGlob = lazy(() => require('fast-glob') as typeof import('fast-glob'));

/** What to lint in one workspace. */
export interface Target extends Required<Selection> {
  readonly root: string;
  /** A path from the root, as the user would write it from the current folder. */
  readonly display: (path: string) => string;
}

export const posixRelative = (from: string, to: string): string => relative(from, to).replaceAll(sep, '/');

/** Climbs to the first folder that has nx.json or .git, so a repository is never left for an outer one. */
export function findWorkspace(folder: string, fallback = folder): string {
  for (let current = resolve(folder); ; current = dirname(current)) {
    if (fs.existsSync(join(current, 'nx.json')) || fs.existsSync(join(current, '.git'))) return current;
    if (dirname(current) === current) return resolve(fallback);
  }
}

/** Sorts the paths of a command line into workspaces. A path that does not exist may be a glob. */
export function targetsOf(givenCwd: string, paths: readonly string[]): Target[] {
  const cwd = realFolder(givenCwd);
  const byRoot = new Map<string, { folders: string[]; files: string[] }>();
  const home = findWorkspace(cwd);
  for (const absolute of (paths.length > 0 ? paths : ['.']).flatMap((path) => expand(cwd, path, home))) {
    const isFolder = fs.existsSync(absolute) && fs.statSync(absolute).isDirectory();
    const folder = isFolder ? absolute : dirname(absolute);
    const root = findWorkspace(folder, isInside(home, folder) ? home : outsideToolFolder(folder));
    const selection = byRoot.get(root) ?? { folders: [], files: [] };
    byRoot.set(root, selection);
    (isFolder ? selection.folders : selection.files).push(posixRelative(root, absolute));
  }
  return [...byRoot].map(([root, selection]) => ({
    root,
    ...selection,
    display: root === cwd ? (path) => path : (path) => posixRelative(cwd, resolve(root, path)) || '.',
  }));
}

function expand(cwd: string, path: string, home: string): string[] {
  const absolute = resolve(cwd, path);
  if (exists(absolute))
    return [isInside(home, absolute) ? absolute : join(realFolder(dirname(absolute)), basename(absolute))];
  const options = {
    cwd,
    dot: true,
    onlyFiles: false,
    followSymbolicLinks: false,
    suppressErrors: true,
    ignore: ['**/node_modules/**', '**/.git/**'],
  };
  const matches = isLiteralGlob(path) ? [] : fastGlob().sync(path, options);
  if (matches.length === 0) throw new InputError({ message: `${quote(path)} does not exist.` });
  return matches.sort().map((match) => resolve(cwd, match));
}

/** A link that leads nowhere is still there to be reported. */
function exists(path: string): boolean {
  try {
    fs.lstatSync(path);
    return true;
  } catch {
    return false;
  }
}

function realFolder(folder: string): string {
  if (!exists(folder)) throw new InputError({ message: `${quote(folder)} does not exist.` });
  return fs.realpathSync(folder);
}

function isInside(folder: string, path: string): boolean {
  return !leavesWorkspace(posixRelative(folder, path));
}

/** With no workspace around it, `x/.claude/agents` is linted from `x`, where its files are known for what they are. */
function outsideToolFolder(folder: string): string {
  const toolFolder = folder.lastIndexOf(`${sep}.`);
  return toolFolder > 0 ? folder.slice(0, toolFolder) : folder;
}

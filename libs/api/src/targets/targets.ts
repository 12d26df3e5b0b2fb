import fs from 'node:fs';
import { basename, dirname, join, relative, resolve, sep } from 'node:path';
import { InputError, isLiteralGlob, leavesWorkspace, type Selection } from '@agentlint/engine';
import { lazy, quote } from '@agentlint/syntax';
import { DiskSpelling } from './disk-spelling';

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
  const spelling = new DiskSpelling();
  for (const absolute of (paths.length > 0 ? paths : ['.']).flatMap((path) => expand(cwd, path, home, spelling))) {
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

function expand(cwd: string, path: string, home: string, spelling: DiskSpelling): string[] {
  const asOnDisk = (absolute: string): string =>
    isInside(home, absolute)
      ? spelling.of(home, posixRelative(home, absolute))
      : spelling.of(realFolder(dirname(absolute)), basename(absolute));
  const slashed = path.replaceAll('\\', '/');
  const absolute = [resolve(cwd, path), resolve(cwd, slashed)].find(exists);
  if (absolute !== undefined) return [asOnDisk(absolute)];
  const options = {
    cwd,
    dot: true,
    onlyFiles: false,
    followSymbolicLinks: false,
    suppressErrors: true,
    ignore: ['**/node_modules/**', '**/.git/**'],
  };
  // Elsewhere a backslash in a glob escapes the next character.
  const glob = process.platform === 'win32' ? slashed : path;
  const matches = isLiteralGlob(glob) ? [] : fastGlob().sync(glob, options);
  if (matches.length === 0) throw new InputError({ message: `${quote(path)} does not exist.` });
  return matches.sort().map((match) => asOnDisk(resolve(cwd, match)));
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
  return fs.realpathSync.native(folder);
}

function isInside(folder: string, path: string): boolean {
  return !leavesWorkspace(posixRelative(folder, path));
}

/** With no workspace around it, `x/.claude/agents` is linted from `x`, where its files are known for what they are. */
function outsideToolFolder(folder: string): string {
  const toolFolder = folder.lastIndexOf(`${sep}.`);
  return toolFolder > 0 ? folder.slice(0, toolFolder) : folder;
}

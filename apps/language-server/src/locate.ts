import fs from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { findWorkspace, leavesWorkspace, posixRelative } from '@agentlint/api';

/** Where a document lies in its workspace. */
export interface Location {
  /** Absolute and real. */
  readonly root: string;
  readonly path: string;
  readonly realPath: string;
  /** The editor's workspace folder that holds it, as the editor spells it. */
  readonly folder: string | undefined;
}

/** Undefined for what is not a file on this machine, such as an untitled buffer or an old revision. */
export function fileOf(uri: string): string | undefined {
  try {
    return fileURLToPath(uri);
  } catch {
    return undefined;
  }
}

/** The root is the one that the command would find, run in the nearest of the editor's folders. */
export function locate(uri: string, folders: readonly string[]): Location | undefined {
  const file = fileOf(uri);
  if (file === undefined) return undefined;
  const [folder] = folders.filter((one) => holds(one, file)).sort((a, b) => b.length - a.length);
  const base = folder ?? dirname(file);
  const realBase = real(base);
  const absolute = join(realBase, posixRelative(base, file));
  const root = real(findWorkspace(dirname(absolute), realBase));
  // A link may have led into another repository, where only the real path has a place.
  const realPath = posixRelative(root, real(absolute));
  const path = holds(root, absolute) ? posixRelative(root, absolute) : realPath;
  return { root, path, realPath: leavesWorkspace(realPath) ? path : realPath, folder };
}

/** The URI of a path from the root. It goes through the editor's folder, which may itself be a link. */
export function uriOf({ root, folder }: Location, path: string): string {
  const absolute = join(root, path);
  const isInFolder = folder !== undefined && holds(real(folder), absolute);
  return pathToFileURL(isInFolder ? join(folder, posixRelative(real(folder), absolute)) : absolute).href;
}

function holds(folder: string, path: string): boolean {
  return !leavesWorkspace(posixRelative(folder, path));
}

/** Also for a file that has not been saved yet. */
function real(path: string): string {
  try {
    return fs.realpathSync(path);
  } catch {
    return dirname(path) === path ? path : join(real(dirname(path)), basename(path));
  }
}

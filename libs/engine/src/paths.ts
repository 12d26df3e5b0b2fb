import { posix } from 'node:path';

// The engine's paths are relative to the workspace root and use `/`. The root itself is ''.

export function parentOf(path: string): string {
  return path.slice(0, Math.max(0, path.lastIndexOf('/')));
}

export function nameOf(path: string): string {
  return path.slice(path.lastIndexOf('/') + 1);
}

/** Joins two parts that are already normal. */
export function childOf(folder: string, name: string): string {
  return folder ? `${folder}/${name}` : name;
}

const NOT_NORMAL = /(?:^|\/)\.{0,2}(?:\/|$)/;

/** Resolves `.` and `..`. The result starts with `..` or `/` where it leaves the workspace. */
export function resolvePath(folder: string, written: string): string {
  if (folder === '' || !NOT_NORMAL.test(folder)) {
    if (written === '') return folder;
    if (!NOT_NORMAL.test(written)) return childOf(folder, written);
  }
  const path = posix.normalize(written.startsWith('/') ? written : childOf(folder, written));
  const trimmed = path.length > 1 && path.endsWith('/') ? path.slice(0, -1) : path;
  return trimmed === '.' ? '' : trimmed;
}

const [DOT, SLASH, COLON] = [0x2e, 0x2f, 0x3a];
const OUTSIDE = /^(?:\.\.(?:\/|$)|\/|[A-Za-z]:[\\/])/;

export function leavesWorkspace(path: string): boolean {
  const first = path.charCodeAt(0);
  return (first === DOT || first === SLASH || path.charCodeAt(1) === COLON) && OUTSIDE.test(path);
}

/** A folder is within itself. */
export function isWithin(path: string, folder: string): boolean {
  const { length } = folder;
  if (length === 0) return true;
  return path.length > length ? path.charCodeAt(length) === SLASH && path.startsWith(folder) : path === folder;
}

export function relativePath(folder: string, path: string): string {
  if (isWithin(path, folder)) return folder ? path.slice(folder.length + 1) : path;
  return posix.relative(`/${folder}`, `/${path}`);
}

/** The folder, then each one above it, the root last. */
export function foldersUp(folder: string): string[] {
  const folders = [folder];
  for (let current = folder; current !== ''; folders.push(current)) current = parentOf(current);
  return folders;
}

/** Orders by code unit, which no locale changes. */
export function compareText(a: string, b: string): number {
  return a < b ? -1 : Number(a > b);
}

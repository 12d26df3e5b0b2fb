import { childOf, escapeGlob, groupBy, isWithin, nameOf, parentOf, type Workspace } from '@agentlint/engine';
import { namesNear, nearestName } from '@agentlint/syntax';
import { stemOf } from './path-search';

/** Where a missing path has gone. */
export interface Successor {
  readonly path: string;
  /** Chance could hardly explain it, so it also shows that the missing path was once there. */
  readonly telling: boolean;
}

/** Names that every folder has say nothing of where a file went, and would tie the result to all of them. */
const COMMONPLACE =
  /^(?:index|main|mod|readme|skill|agents|claude|gemini|package|project|page|route|layout|types|utils|__init__|src|lib|tests?|docs|contributing|changelog|license|dockerfile|makefile|tsconfig)$/i;
const SEVERAL_WORDS = /[^\W_][-_.][^\W_]|[a-z][A-Z]/;
const MOST_NAMESAKES = 20;
const TYPO_SHARE = 0.2;
const MOST_TYPOS = 2;

/** `home` is the folder from which the path is written. */
export function successorOf(path: string, home: string, workspace: Workspace): Successor | undefined {
  return reshaped(path, workspace) ?? moved(path, home, workspace);
}

/** `price.js` has become `price.ts`, or the folder `price`. */
function reshaped(path: string, workspace: Workspace): Successor | undefined {
  const [folder, stem] = [parentOf(path), stemOf(nameOf(path))];
  const alike = workspace.allMatches(folder, [`${escapeGlob(stem)}.*`]).filter((one) => stemOf(nameOf(one)) === stem);
  const [only, another] = alike;
  if (only !== undefined) return another === undefined ? { path: only, telling: false } : undefined;
  const grown = childOf(folder, stem);
  return grown !== path && workspace.status(grown) === 'folder' ? { path: grown, telling: false } : undefined;
}

/** Of the paths with its name, the one that shares the most with it, if no other shares as much. */
function moved(path: string, home: string, workspace: Workspace): Successor | undefined {
  const stem = stemOf(nameOf(path));
  if (COMMONPLACE.test(stem)) return undefined;
  const all = workspace.shared(namesakesOf, nameOf(path));
  const near = all.filter((one) => isWithin(one, home));
  const byTail = groupBy(near.length > 0 ? near : all, (one) => sharedTail(one, path));
  const tail = Math.max(...byTail.keys());
  const [only, another] = byTail.get(tail) ?? [];
  if (only === undefined || another !== undefined) return undefined;
  const isNested = parentOf(path) !== '' && isWithin(only, parentOf(path));
  const isFile = stem !== nameOf(path);
  if (!isFile && !isNested && all.length > 1) return undefined;
  return { path: only, telling: isFile && (tail > 1 || isNested || SEVERAL_WORDS.test(stem)) };
}

/** Any package may have an `adapter.ts`, so a name of one word points to a move only near the old place. */
export function isDistantNamesake(found: string, missing: string): boolean {
  return !SEVERAL_WORDS.test(stemOf(nameOf(missing))) && !isWithin(found, parentOf(parentOf(missing)));
}

function namesakesOf(name: string, workspace: Workspace): string[] {
  const files = workspace.allMatches('', [`**/${escapeGlob(name)}`]);
  const inFolders = stemOf(name) === name ? workspace.allMatches('', [`**/${escapeGlob(name)}/*`]) : [];
  const found = new Set([...files, ...inFolders.map(parentOf)]);
  return found.size > MOST_NAMESAKES ? [] : [...found];
}

function sharedTail(a: string, b: string): number {
  const [left, right] = [a.split('/').reverse(), b.split('/').reverse()];
  const parted = left.findIndex((part, index) => part !== right[index]);
  return parted < 0 ? left.length : parted;
}

/** The path beside a missing one that it misspells. */
export function misspeltPath(path: string, workspace: Workspace): string | undefined {
  const nearest = workspace.nearest(path);
  // A shared extension makes any two short names look alike.
  return nearest !== undefined && misspeltName(stemOf(nameOf(path)), [stemOf(nameOf(nearest))]) ? nearest : undefined;
}

/** Only a slip of the keyboard counts: `test:e2e` is close to `test:ui`, and no way of writing it. */
export function misspeltName(name: string, candidates: readonly string[]): string | undefined {
  const share = Math.min(TYPO_SHARE, (MOST_TYPOS + 0.5) / name.length);
  return nearestName(name, namesNear(name, candidates, MOST_TYPOS), share);
}

import { addTo, childOf, nameOf, parentOf } from '@agentlint/api';

// Nx reads an input with two glob engines, which differ between its versions and have no common way to escape a
// character. So only a subset that all read alike is written, and whatever lies outside it is widened.

const ODD_CHARACTER = /[^\w.\-/ @+=~%&\u0080-\uffff]/g;
const PLAIN_SEGMENT = /^(?:[\w.\- @+=~%&*?\u0080-\uffff]|\[[a-z][A-Z]\]|\{[\w.*-]+(?:,[\w.*-]+)+\})+$/;
/** Keeps each pattern far below the size at which an engine gives up. */
const MOST_ALTERNATIVES = 60;
const LONGEST_PATTERN = 1000;

/** A glob that matches this path, and few others. */
export function literalGlob(path: string): string {
  return path.replace(ODD_CHARACTER, '?');
}

/** Nx 22 drops these characters from a glob that starts with `!`. */
export function forExclusion(glob: string): string {
  return glob.replace(/[?@+]+/g, '*');
}

/** A glob that matches at least what the engine's pattern does. */
export function widenedGlob(pattern: string): string {
  if (pattern.startsWith('!') || pattern.length > LONGEST_PATTERN) return '**/*';
  const segments: string[] = [];
  for (const written of pattern.replace(/\\(.)/g, (_, escaped: string) => literalGlob(escaped)).split('/')) {
    if (written === '' || written === '.') continue;
    // A group that is still open holds a slash, so nothing is known of the depth from here on.
    const spansFolders = written.split(/[{([]/).length !== written.split(/[})\]]/).length;
    if (spansFolders || written === '..' || (written !== '**' && written.includes('**'))) {
      return [...segments.filter((segment) => segment !== '**'), '**', '*'].join('/');
    }
    // Nx's `?` is one byte, not one character.
    const wild = pattern.includes('?') ? written.replace(/[?*]*\?[?*]*/g, '*') : written;
    segments.push(PLAIN_SEGMENT.test(wild) ? wild : '*');
  }
  // Nx 22 splits a pattern that starts and ends with a brace at every comma.
  if (segments[0]?.startsWith('{') && /\}.*\}$/.test(segments.join('/'))) segments[0] = '*';
  return segments.join('/') || '*';
}

/** One pattern for each folder's paths, as `folder/{a,b}`. */
export function groupedByFolder(paths: Iterable<string>): string[] {
  const byFolder = new Map<string, string[]>();
  for (const path of new Set([...paths].map(literalGlob).sort())) addTo(byFolder, parentOf(path), nameOf(path));
  return [...byFolder].flatMap(([folder, names]) => alternatives(names).map((group) => childOf(folder, group)));
}

/** Brace groups that together stand for these globs, which hold no brace or comma. */
export function alternatives(globs: readonly string[]): string[] {
  const groups: string[] = [];
  for (let start = 0; start < globs.length; start += MOST_ALTERNATIVES) {
    const group = globs.slice(start, start + MOST_ALTERNATIVES);
    groups.push(group.length > 1 ? `{${group.join()}}` : group.join());
  }
  return groups;
}

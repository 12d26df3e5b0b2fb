import { remembering } from '@agentlint/syntax';
import picomatch from 'picomatch';

const NEVER = /(?!)/;
const WILDCARD = /[*?[\]{}()!\\]/;

/** Dot files match like any other. A pattern that cannot be compiled matches nothing. */
export const globToRegExp = remembering(5000, (pattern): RegExp => {
  try {
    return picomatch.makeRe(pattern, { dot: true, windows: false });
  } catch {
    return NEVER;
  }
});

/**
 * Matches as config globs do: a pattern that names a folder covers what is in it, and a later `!pattern` takes
 * matches back.
 */
export function matchesGlobs(path: string, patterns: readonly string[]): boolean {
  const deciding = patterns.findLast((pattern) => {
    const plain = pattern.replace(/^!?(\.?\/)?/, '').replace(/\/$/, '');
    return globToRegExp(plain).test(path) || globToRegExp(`${plain}/**`).test(path);
  });
  return deciding !== undefined && !deciding.startsWith('!');
}

export function isLiteralGlob(pattern: string): boolean {
  return !WILDCARD.test(pattern);
}

/** The leading folders of a pattern that hold no wildcard. */
export function globBase(pattern: string): string {
  const wild = pattern.search(WILDCARD);
  return pattern.slice(0, Math.max(0, pattern.lastIndexOf('/', wild < 0 ? undefined : wild)));
}

export function escapeGlob(path: string): string {
  return path.replace(/[*?[\]{}()!\\+@|]/g, '\\$&');
}

/** The pattern, matching in any letter case. */
export function anyCaseGlob(pattern: string): string {
  return pattern.replace(/\[[^\]]*\]|\\.|([a-z])/gi, (whole, letter?: string) =>
    letter ? `[${letter.toLowerCase()}${letter.toUpperCase()}]` : whole,
  );
}

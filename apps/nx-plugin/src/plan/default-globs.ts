import { CONTROL_FILES, KINDS } from '@agentlint/api';
import { alternatives } from './nx-globs';

// A file that exists is an input by its path if no glob covers it. These globs are there so that `affected` sees one
// deleted. Every project carries them and Nx compiles them for each, so they leave out the many misspelt names.

/** Dot folders that are not an agent's alone. */
const SHARED_FOLDERS = ['.github', '.vscode'];
const MISTAKEN_KINDS = KINDS.filter((kind) => kind.mistaken);

/** The files that decide what is linted in their folder and below, and how. */
export const DECIDING_FILES = CONTROL_FILES.filter(
  (file) => !MISTAKEN_KINDS.some((kind) => kind.patterns.includes(file)),
);

export function isMistaken(kind: string): boolean {
  return MISTAKEN_KINDS.some(({ id }) => id === kind);
}

/** Globs from a project's root for its harness, config and ignore files. An agent's own folder is taken whole. */
export function defaultGlobs(): string[] {
  const patterns = KINDS.filter((kind) => !kind.scope && !kind.mistaken).flatMap((kind) => kind.patterns);
  const globs = [...patterns, ...DECIDING_FILES].map((pattern) => {
    // Nx 22 cannot read one pair of braces inside another.
    const plain = pattern.replace(/\{[^}]*\}/g, '*');
    const [first = '', second, third] = plain.split('/');
    if (second === undefined || !first.startsWith('.')) return plain.replace(/^\.\w+rules$/, '.*rules');
    if (!SHARED_FOLDERS.includes(first)) return `${first.replace(/^\.\w+-plugin$/, '.*-plugin')}/**`;
    return third === undefined ? plain : `${first}/${second}/**`;
  });
  return alternatives([...new Set(globs)].sort()).map((group) => `**/${group}`);
}

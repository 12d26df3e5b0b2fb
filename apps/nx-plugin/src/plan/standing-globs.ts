import { CONTROL_FILES, KINDS } from '@agentlint/api';
import { alternatives } from './nx-globs';

/** Dot folders that are not an agent's alone. */
const SHARED_FOLDERS = ['.github', '.vscode'];

/**
 * Globs from a project's root for every harness, config and ignore file in it, so that `affected` sees one deleted.
 * Nx compiles them anew for each project, so an agent's own folder is taken whole instead of pattern by pattern.
 */
export function standingGlobs(): string[] {
  const patterns = [...KINDS.filter((kind) => !kind.scope).flatMap((kind) => kind.patterns), ...CONTROL_FILES];
  const globs = new Set(
    patterns.map((pattern) => {
      const [first = '', second = '', third] = pattern.split('/');
      if (!second || !first.startsWith('.')) return pattern.replace(/\{[^}]*\}/g, '*');
      if (!SHARED_FOLDERS.includes(first)) return `${first}/**`;
      return third === undefined ? pattern : `${first}/${second}/**`;
    }),
  );
  return alternatives([...globs].sort()).map((group) => `**/${group}`);
}

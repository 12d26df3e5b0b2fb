import { lazy } from '@agentlint/syntax';
import { addTo } from '../groups';

const PLAIN_NAME = lazy(() => /^(?!\.+$)[\p{L}\p{N}_.-]+$/u);

/** The names that every match of a glob has somewhere in its path. */
export function namesRequiredBy(pattern: string): string[] {
  const path = pattern.replace(/\{,\/\*\*\}$/, '');
  // Inside a group a slash may belong to one alternative alone.
  if (/[{([|"]|^!/.test(path.replace(/\\[^/]/g, ''))) return [];
  return path.split('/').filter((name) => PLAIN_NAME().test(name));
}

/** Every file under each of the names in its path, so that a search for a stale path need not walk the tree again. */
export class FilesByName {
  private readonly paths = new Map<string, string[]>();

  add(path: string): void {
    for (const name of new Set(path.split('/'))) addTo(this.paths, name, path);
  }

  /** The files under the rarest of these names, in the order added. */
  candidates(names: readonly string[]): readonly string[] {
    return names.map((name) => this.paths.get(name) ?? []).reduce((a, b) => (b.length < a.length ? b : a));
  }
}

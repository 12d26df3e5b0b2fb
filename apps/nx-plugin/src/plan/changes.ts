import {
  compareText,
  CONTROL_FILES,
  foldersUp,
  globBase,
  globToRegExp,
  isWithin,
  nameOf,
  parentOf,
  relativePath,
  resolvePath,
  type Consulted,
  type Search,
} from '@agentlint/api';
import type { Change } from './types';

/** A folder, without the insides of some folders in it. */
export interface Region {
  readonly folder: string;
  readonly except: readonly string[];
}

/** Such an entry decides what is judged, and as what, in the whole folder that holds it. */
const CONTROL_NAMES = new Set(['.git', ...CONTROL_FILES.map((file) => file.replace(/\/.*/, ''))]);

/** Tells which work some changes can concern. */
export class Changes {
  private readonly all: readonly Change[];
  /** Those that a listing shows. */
  private readonly ofEntries: readonly Change[];
  private readonly paths: ReadonlySet<string>;
  /** The changed paths, and every folder above one. */
  private readonly around: ReadonlySet<string>;

  constructor(changes: readonly Change[]) {
    const controlled = changes.filter(({ path }) => CONTROL_NAMES.has(nameOf(path)));
    this.all = [...changes, ...controlled.map(({ path }): Change => ({ path: parentOf(path), what: 'folder' }))];
    this.ofEntries = this.all.filter(({ what }) => what !== 'content');
    this.paths = new Set(this.all.map(({ path }) => path));
    this.around = new Set([...this.paths].flatMap(foldersUp));
  }

  lieIn({ folder, except }: Region): boolean {
    if (!this.around.has(folder)) return this.reach(folder);
    const others = new Set(except);
    const isInside = ({ path }: Change): boolean =>
      isWithin(path, folder) && !foldersUp(parentOf(path)).some((above) => others.has(above));
    return this.reach(folder) || this.all.some(isInside);
  }

  concern({ paths, searches }: Consulted): boolean {
    return paths.some((path) => this.reach(path)) || searches.some((search) => this.alter(search));
  }

  /** Whether this path changed, or a folder or link on the way to it. */
  private reach(path: string): boolean {
    return foldersUp(path).some((one) => this.paths.has(one));
  }

  private alter({ folder, pattern, stoppedAt }: Search): boolean {
    const literal = globBase(pattern);
    const base = resolvePath(folder, literal);
    if (this.reach(base)) return true;
    const rest = pattern.slice(literal ? literal.length + 1 : 0);
    const depth = rest.includes('**') || rest.startsWith('!') ? Infinity : rest.split('/').length;
    const mayMatch = ({ path, what }: Change): boolean => {
      // Nothing in a folder sorts before an empty name.
      if (stoppedAt !== undefined && comesAfter(what === 'folder' ? `${path}/` : path, stoppedAt)) return false;
      const inside = relativePath(base, path);
      return what === 'folder' ? inside.split('/').length <= depth : globToRegExp(rest).test(inside);
    };
    return this.around.has(base) && this.ofEntries.some((one) => isWithin(one.path, base) && mayMatch(one));
  }
}

/** In the order of a search: shallow files first, and otherwise by name. */
function comesAfter(path: string, other: string): boolean {
  const [names, others] = [path.split('/'), other.split('/')];
  const differing = names.findIndex((name, index) => name !== others[index]);
  return (names.length - others.length || compareText(names[differing] ?? '', others[differing] ?? '')) > 0;
}

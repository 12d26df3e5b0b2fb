import { globToRegExp, isLiteralGlob } from '../globs';
import type { FileKind, Role } from '../kind';
import { relativePath } from '../paths';

export interface Pattern {
  readonly kind: FileKind;
  readonly glob: string;
  /** The lower wins. */
  readonly rank: number;
}

/** A pattern that is being followed down from the folder where it starts. */
export interface ActivePattern {
  readonly pattern: Pattern;
  readonly root: string;
}

const RANKS_PER_KIND = 100;

/** Patterns by their first segment, so that most names in a tree cost one lookup and no matching. */
export class PatternSet {
  readonly byAnchor = new Map<string, Pattern[]>();
  /** Those that start with a wildcard. */
  readonly floating: Pattern[] = [];

  add(kind: FileKind, kindRank: number, globs: readonly string[]): this {
    for (const [index, glob] of globs.entries()) {
      const pattern = { kind, glob, rank: kindRank * RANKS_PER_KIND + Math.min(index, RANKS_PER_KIND - 1) };
      const [anchor = ''] = glob.split('/', 1);
      if (isLiteralGlob(anchor)) this.byAnchor.set(anchor, [...(this.byAnchor.get(anchor) ?? []), pattern]);
      else this.floating.push(pattern);
    }
    return this;
  }
}

/** The best harness kind alone, or else each pack kind that matches. Between equals the innermost root wins. */
export function rolesOf(path: string, candidates: readonly ActivePattern[]): Role[] {
  const matching = candidates.filter(({ pattern, root }) => matches(pattern.glob, relativePath(root, path)));
  if (matching.length > 1) matching.sort((a, b) => a.pattern.rank - b.pattern.rank || b.root.length - a.root.length);
  const harness = matching.find(({ pattern }) => !pattern.kind.pack);
  const roles: Role[] = [];
  for (const { pattern, root } of harness ? [harness] : matching) {
    if (!roles.some((role) => role.kind === pattern.kind.id)) roles.push({ kind: pattern.kind.id, root });
  }
  return roles;
}

const GLOB_PARTS = new Map<string, { head: string; tail: string } | undefined>();

/** Most patterns fail on their literal start or end, and need not be compiled at all. */
function matches(glob: string, path: string): boolean {
  if (!GLOB_PARTS.has(glob)) {
    const [head = '', ...rest] = glob.split(/[*?[\]{}()!\\]/);
    GLOB_PARTS.set(glob, rest.length > 0 ? { head: head.slice(0, -1), tail: (rest.at(-1) ?? '').slice(1) } : undefined);
  }
  const parts = GLOB_PARTS.get(glob);
  if (!parts) return glob === path;
  return path.startsWith(parts.head) && path.endsWith(parts.tail) && globToRegExp(glob).test(path);
}

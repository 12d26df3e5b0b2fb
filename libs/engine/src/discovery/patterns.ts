import { globToRegExp, isLiteralGlob } from '../globs';
import type { FileKind, Role } from '../kind';
import { relativePath } from '../paths';

const RANKS_PER_KIND = 100;
const ENDING = /^\*(?:\.\w+)+$/;
const WILDCARDS = /[*?[\]{}()!\\]/;

class Pattern {
  /** The literal segments that it starts with. */
  private readonly segments: readonly string[];
  /** Its literal end, or undefined where it is literal throughout. */
  private readonly tail: string | undefined;

  constructor(
    readonly kind: FileKind,
    readonly glob: string,
    /** The lower wins. */
    readonly rank: number,
  ) {
    const all = glob.split('/');
    const wild = all.findIndex((segment) => !isLiteralGlob(segment));
    this.segments = wild < 0 ? all : all.slice(0, wild);
    // The character after a wildcard may belong to it, as the slash after `**` does.
    this.tail = wild < 0 ? undefined : glob.split(WILDCARDS).at(-1)?.slice(1);
  }

  get anchor(): string | undefined {
    return this.segments[0];
  }

  /** Whether a path with this name at this depth can still match. */
  allows(name: string, depth: number): boolean {
    return depth < this.segments.length ? this.segments[depth] === name : this.tail !== undefined;
  }

  /** Most paths fail on the literal end, and then the pattern need not be compiled at all. */
  matches(path: string, root: string, depth: number): boolean {
    if (this.tail === undefined) return depth === this.segments.length - 1;
    return path.endsWith(this.tail) && globToRegExp(this.glob).test(relativePath(root, path));
  }
}

/** A pattern that is being followed down from the folder where it starts. */
export interface ActivePattern {
  readonly pattern: Pattern;
  readonly root: string;
  /** How many folders lie above the root. */
  readonly rootDepth: number;
}

/** Patterns by their first segment, so that most names in a tree cost one lookup and no matching. */
export class PatternSet {
  readonly byAnchor = new Map<string, Pattern[]>();
  /** Those that are a name's ending, such as `*.a.md`. They are few, and each costs a name one comparison. */
  readonly byEnding: { readonly ending: string; readonly pattern: Pattern }[] = [];
  /** The others that start with a wildcard. */
  readonly floating: Pattern[] = [];

  add(kind: FileKind, kindRank: number, globs: readonly string[]): this {
    for (const [index, glob] of globs.entries()) {
      const pattern = new Pattern(kind, glob, kindRank * RANKS_PER_KIND + Math.min(index, RANKS_PER_KIND - 1));
      const { anchor } = pattern;
      if (ENDING.test(glob)) this.byEnding.push({ ending: glob.slice(1), pattern });
      else if (anchor === undefined) this.floating.push(pattern);
      else this.byAnchor.set(anchor, [...(this.byAnchor.get(anchor) ?? []), pattern]);
    }
    return this;
  }
}

/**
 * The best harness kind alone, or else each pack kind that matches. Between equals the innermost root wins. `depth` is
 * that of the file's folder.
 */
export function rolesOf(path: string, depth: number, candidates: readonly ActivePattern[]): Role[] {
  const matches = ({ pattern, root, rootDepth }: ActivePattern): boolean =>
    pattern.matches(path, root, depth - rootDepth);
  let harness: ActivePattern | undefined;
  for (let at = 0; at < candidates.length; at++) {
    const one = candidates[at] as ActivePattern;
    if (!one.pattern.kind.pack && (!harness || byPrecedence(one, harness) < 0) && matches(one)) harness = one;
  }
  if (harness) return [{ kind: harness.pattern.kind.id, root: harness.root }];
  const roles: Role[] = [];
  for (const { pattern, root } of candidates
    .filter((one) => one.pattern.kind.pack && matches(one))
    .sort(byPrecedence)) {
    if (!roles.some((role) => role.kind === pattern.kind.id)) roles.push({ kind: pattern.kind.id, root });
  }
  return roles;
}

function byPrecedence(a: ActivePattern, b: ActivePattern): number {
  return a.pattern.rank - b.pattern.rank || b.rootDepth - a.rootDepth;
}

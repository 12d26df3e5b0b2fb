import { globToRegExp, isLiteralGlob } from '../globs';
import type { FileKind, Role } from '../kind';
import { childOf, relativePath } from '../paths';
import type { Folder } from '../tree/folder';

const RANKS_PER_KIND = 100;
const ENDING = /^\*(?:\.\w+)+$/;
const WILDCARDS = /[*?[\]{}()!\\]/;
const NO_ROLES: readonly Role[] = [];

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

  /** The one name that it allows at this depth, if it spells that out. */
  nameAt(depth: number): string | undefined {
    return this.segments[depth];
  }

  /** Whether a path with this name at this depth can still match. */
  allows(name: string, depth: number): boolean {
    return depth < this.segments.length ? this.segments[depth] === name : this.tail !== undefined;
  }

  /** Most paths fail on the literal end, and then the pattern need not be compiled at all. */
  matches(path: string, folder: Folder, depth: number): boolean {
    if (this.tail === undefined) return depth === this.segments.length - 1;
    return path.endsWith(this.tail) && globToRegExp(this.glob).test(relativePath(rootAbove(folder, depth), path));
  }
}

/** A pattern that is being followed down from the folder where it starts. */
export interface ActivePattern {
  readonly pattern: Pattern;
  /** How many folders down from there it has come. */
  readonly depth: number;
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

/** What the patterns make of one name in a folder. */
export interface Step {
  /** Those that can match the name or something inside it, the best first. Between equals the innermost root wins. */
  readonly candidates: readonly ActivePattern[];
  /** Whether one of those is for files that are judged together. */
  readonly staysWithRoot: boolean;
  /** The position inside it, if it is a folder. */
  readonly below: Position;
}

/** How far each pattern has come in a folder. It holds no path, so all folders that are laid out alike share one. */
export class Position {
  private readonly spelt: ReadonlySet<string | undefined>;
  /** The longest first. */
  private readonly endings: readonly string[];
  /** By name, or by `*` and the ending for the names that no pattern spells out. */
  private readonly steps = new Map<string, Step>();

  constructor(
    /** The patterns that start in every folder. */
    private readonly everywhere: PatternSet,
    /** Those that started above, or that start here with a wildcard. */
    readonly active: readonly ActivePattern[] = [],
    /** Those that start here. */
    private readonly sets: readonly PatternSet[] = [everywhere],
  ) {
    this.spelt = new Set(active.map(({ pattern, depth }) => pattern.nameAt(depth)));
    const endings = sets.flatMap(({ byEnding }) => byEnding.map(({ ending }) => ending));
    this.endings = [...new Set(endings)].sort((a, b) => b.length - a.length);
  }

  /** The same folder, with further patterns that start in it. */
  with(sets: readonly PatternSet[]): Position {
    const floating = sets.flatMap((set) => set.floating.map((pattern) => ({ pattern, depth: 0 })));
    return new Position(this.everywhere, [...this.active, ...floating], [...this.sets, ...sets]);
  }

  step(name: string): Step {
    const known = this.steps.get(name);
    if (known) return known;
    const key = this.keyOf(name);
    let step = this.steps.get(key);
    if (!step) this.steps.set(key, (step = this.workOut(name)));
    return step;
  }

  /** The best harness kind alone, or else each pack kind that matches. */
  rolesOf(folder: Folder, name: string): readonly Role[] {
    const { candidates } = this.step(name);
    if (candidates.length === 0) return NO_ROLES;
    const path = childOf(folder.path, name);
    const harness = candidates.find(({ pattern, depth }) => !pattern.kind.pack && pattern.matches(path, folder, depth));
    if (harness) return [{ kind: harness.pattern.kind.id, root: rootAbove(folder, harness.depth) }];
    const roles: Role[] = [];
    for (const { pattern, depth } of candidates) {
      const { id, pack } = pattern.kind;
      if (pack && !roles.some(({ kind }) => kind === id) && pattern.matches(path, folder, depth))
        roles.push({ kind: id, root: rootAbove(folder, depth) });
    }
    return roles;
  }

  private keyOf(name: string): string {
    if (this.spelt.has(name) || this.sets.some(({ byAnchor }) => byAnchor.has(name))) return name;
    const ending = this.endings.find((one) => name.endsWith(one));
    return ending === undefined ? '*' : `*${ending}`;
  }

  private workOut(name: string): Step {
    const candidates = this.active.filter(({ pattern, depth }) => pattern.allows(name, depth));
    for (const { byAnchor, byEnding } of this.sets) {
      for (const pattern of byAnchor.get(name) ?? []) candidates.push({ pattern, depth: 0 });
      for (const { ending, pattern } of byEnding) if (name.endsWith(ending)) candidates.push({ pattern, depth: 0 });
    }
    candidates.sort((a, b) => a.pattern.rank - b.pattern.rank || a.depth - b.depth);
    const deeper = candidates.map(({ pattern, depth }) => ({ pattern, depth: depth + 1 }));
    const isUnchanged = this.active.length + deeper.length === 0 && this.sets.length === 1;
    const staysWithRoot = candidates.some(({ pattern }) => pattern.kind.staysWithRoot);
    return { candidates, staysWithRoot, below: isUnchanged ? this : new Position(this.everywhere, deeper) };
  }
}

function rootAbove(folder: Folder, depth: number): string {
  let root = folder;
  for (let left = depth; left > 0 && root.parent; left--) root = root.parent;
  return root.path;
}

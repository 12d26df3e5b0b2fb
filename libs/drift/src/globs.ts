import {
  anyCaseGlob,
  childOf,
  foldersUp,
  globBase,
  relativePath,
  resolvePath,
  type Reference,
  type SourceFile,
  type Workspace,
} from '@agentlint/engine';
import { kindOf } from '@agentlint/harness';
import { isShipped } from '@agentlint/harness/audience';
import { scopePatterns } from '@agentlint/harness/markdown/scope';
import { rangeOf, stringsOf, valueAt, type Range } from '@agentlint/syntax';

const MATCHES_ALL = /^\*\*?(?:\/\*)?$/;
/** Each pattern is a walk through the tree. */
const MOST_PATTERNS = 200;
const LONGEST_PATTERN = 500;
/** Past this many wildcards between two slashes, matching could take very long. */
const MOST_WILDCARDS = 5;

export const PATTERN_LIMITS = `${MOST_PATTERNS} patterns, each of ${LONGEST_PATTERN} characters, with ${MOST_WILDCARDS - 1} '**' and ${MOST_WILDCARDS - 1} '*' in one name`;

export interface DeadScope {
  readonly key: string;
  readonly range: Range;
  readonly patterns: readonly string[];
  /** A pattern much like the first that does match. */
  readonly nearest?: string;
  /** How many of them were past a limit and not tried, so that one may match after all. */
  readonly untried: number;
}

/** The patterns that tie a rule or skill to files, where none of them matches any. */
export const deadScope: Reference<DeadScope | undefined> = (context) => {
  const { file, workspace } = context;
  const { scoping } = kindOf(file);
  const written = scopePatterns(file);
  // A flaw in how one is written is another rule's to report.
  if (!scoping || written.length === 0 || written.some(({ flaw }) => flaw)) return undefined;
  const value = valueAt(file.data, scoping.key);
  const patterns = written.map(({ pattern }) => pattern).filter((pattern) => !pattern.startsWith('!'));
  const [first] = patterns;
  if (!value || first === undefined) return undefined;
  const { tried, readings } = workspace.shared(readPatterns, JSON.stringify(patterns));
  if (!readings || workspace.firstMatch(file.root, readings) !== undefined) return undefined;
  if (scoping.isLoose && workspace.firstMatch(file.root, looseReadings(tried)) !== undefined) return undefined;
  if (context.resolve(isShipped) || tried.some((pattern) => reachesIgnored(plain(pattern), file.root, workspace)))
    return undefined;
  const untried = patterns.length - tried.length;
  const [only, another] = stringsOf(value);
  return {
    key: scoping.key,
    range: rangeOf(only && !another ? only : value),
    patterns,
    nearest: untried > 0 ? undefined : repaired(plain(first), file, workspace),
    untried,
  };
};

/** There are no readings where a pattern is not judged. Projects often have the same patterns. */
function readPatterns(key: string): { tried: string[]; readings: string[] | undefined } {
  const tried = (JSON.parse(key) as string[]).filter(isCheap).slice(0, MOST_PATTERNS);
  return { tried, readings: tried.every(isJudged) ? tried.flatMap(readingsOf) : undefined };
}

function looseReadings(patterns: readonly string[]): string[] {
  return patterns.flatMap((pattern) => readingsOf(pattern.replace(/\/\*\*$/, ''))).map(anyCaseGlob);
}

/** A list that the tool reads as text, with its brackets and quotes, is another rule's to report. */
function isJudged(pattern: string): boolean {
  return !MATCHES_ALL.test(pattern) && !/["'$<]|^\[.*\]$|^\[[^\]]*$|^~|[+*]\(/.test(pattern);
}

function isCheap(pattern: string): boolean {
  return (
    pattern.length <= LONGEST_PATTERN &&
    pattern.split('**').length <= MOST_WILDCARDS &&
    pattern.split(/[/,]/).every((part) => part.split(/\*+/).length <= MOST_WILDCARDS)
  );
}

function plain(pattern: string): string {
  return pattern.replace(/^\.?\//, '').replace(/\/$/, '');
}

/** Every way in which a tool may read the pattern. */
function readingsOf(written: string): string[] {
  const pattern = plain(written)
    .replace(/, +/g, ',')
    .replace(/\{([^{},]*)\}/g, '$1');
  // Routers name folders `[id]` and `(group)`.
  const spellings = new Set([
    pattern,
    pattern.replace(/(?<!\\)[[\]()]/g, '\\$&'),
    pattern.replace(/\*\*(?=[^/*])/, '**/*'),
  ]);
  const atAnyDepth = !pattern.includes('/');
  return [...spellings].map((one) => (atAnyDepth ? `**/${one}` : one)).flatMap((one) => [one, `${one}/**`]);
}

/** Tries paths that the pattern would match, and looks in .gitignore for the folders that it names. */
function reachesIgnored(pattern: string, root: string, workspace: Workspace): boolean {
  const samples = alternativesOf(pattern).flatMap((one) =>
    ['x', ''].map((filler) => one.replaceAll('**/', '').replace(/\*+|\?/g, filler)),
  );
  if (samples.some((sample) => workspace.status(resolvePath(root, sample)) === 'unjudged')) return true;
  const floating = pattern
    .slice(globBase(pattern).length)
    .split('/')
    .filter((part) => /^[\w.-]+$/.test(part));
  const ignored =
    floating.length === 0
      ? []
      : foldersUp(root).flatMap((folder) => workspace.read(childOf(folder, '.gitignore'))?.split('\n') ?? []);
  return ignored.some((line) =>
    floating.includes(
      line
        .trim()
        .replace(/\/\**$/, '')
        .split('/')
        .at(-1) ?? '',
    ),
  );
}

/** Each alternative in braces, with the first one of every later group. */
function alternativesOf(pattern: string): string[] {
  const [group, inside = ''] = /\{([^{}]*)\}/.exec(pattern) ?? [];
  if (group === undefined) return [pattern];
  return inside.split(',').map((one) => pattern.replace(group, () => one).replace(/\{([^{},]*)[^{}]*\}/g, '$1'));
}

function repaired(pattern: string, { root }: SourceFile, workspace: Workspace): string | undefined {
  const base = globBase(pattern);
  const alike = base === '' ? undefined : workspace.nearest(resolvePath(root, base));
  const candidates = [
    ...(alike === undefined ? [] : [relativePath(root, alike) + pattern.slice(base.length)]),
    ...(root !== '' && pattern.startsWith(`${root}/`) ? [pattern.slice(root.length + 1)] : []),
    ...(pattern.startsWith('**') ? [] : [`**/${pattern}`]),
  ];
  return candidates.find((candidate) => workspace.firstMatch(root, [candidate]) !== undefined);
}

import {
  childOf,
  foldersUp,
  globBase,
  globToRegExp,
  isLiteralGlob,
  isWithin,
  parentOf,
  relativePath,
  resolvePath,
  type FolderGlob,
} from '@agentlint/api';
import { forExclusion, groupedByFolder, literalGlob, widenedGlob } from './nx-globs';

/** What a task's file inputs must cover. */
export interface Needs {
  /** Existing or not. */
  readonly paths: ReadonlySet<string>;
  readonly globs: readonly FolderGlob[];
  /** Globs from the task's folder, which stop at the projects inside it. */
  readonly projectGlobs: readonly string[];
  /** Files of its own that may lie in a project that only another plugin knows of. */
  readonly deep: readonly string[];
}

export interface Site {
  readonly folder: string;
  /** The outermost projects inside the folder. */
  readonly nested: readonly string[];
  /** Whether `{projectRoot}` stands for the folder, in a form that Nx can read as a glob. */
  readonly hasProjectRoot: boolean;
  owns(path: string): boolean;
  /** The outermost folder at or above this one that holds no file. */
  emptyAround(folder: string): string | undefined;
  /** The files below a folder. */
  filesIn(folder: string): Iterable<string>;
}

const PROJECT = '{projectRoot}/';
const WORKSPACE = '{workspaceRoot}/';

/** Nx's file inputs for one task: `{projectRoot}` wherever it will do, since those cost other targets nothing. */
export function filesetsOf(needs: Needs, site: Site): string[] {
  const { folder, hasProjectRoot } = site;
  const { projectGlobs } = needs;
  const regExps = projectGlobs.map(globToRegExp);
  const isCovered = (path: string): boolean => regExps.some((regExp) => regExp.test(relativePath(folder, path)));

  const paths = new Set(needs.paths);
  const ownGlobs = new Set(projectGlobs);
  const otherGlobs = new Set<string>();
  const bases: string[] = [];
  // One `folder/**` stands for all that was looked for in a folder without files, and hashes nothing more.
  const empty = new Set<string>();
  const emptyByFolder = new Map<string, string | undefined>();
  const liesInEmpty = (parent: string): boolean => {
    if (!emptyByFolder.has(parent)) emptyByFolder.set(parent, site.emptyAround(parent));
    const found = emptyByFolder.get(parent);
    if (found !== undefined) empty.add(found);
    return found !== undefined;
  };
  const holdsOwnAlone = (base: string): boolean => site.owns(base) && !site.nested.some((root) => isWithin(root, base));
  const isCoveredFolder = (base: string): boolean => holdsOwnAlone(base) && isCovered(childOf(base, 'any/file'));

  for (const glob of needs.globs) {
    const base = baseOf(glob);
    if (isLiteralGlob(glob.pattern)) paths.add(resolvePath(glob.folder, glob.pattern));
    if (isLiteralGlob(glob.pattern) || isCoveredFolder(base) || liesInEmpty(base)) continue;
    if (holdsOwnAlone(base) && isWithin(glob.folder, folder)) ownGlobs.add(nxGlobOf(glob, folder));
    else otherGlobs.add(nxGlobOf(glob, ''));
    bases.push(base);
  }
  const isOwn = (path: string): boolean => path !== folder && site.owns(path);
  const listed = [...paths].filter((path) => !(isOwn(path) && isCovered(path)) && !liesInEmpty(parentOf(path)));
  const patternsFrom = (top: string, test: (path: string) => boolean, more: readonly string[] = []): string[] => {
    const grouped = (some: readonly string[]): string[] => groupedByFolder(some.map((path) => relativePath(top, path)));
    return [
      ...grouped([...listed.filter(test), ...more]),
      ...grouped([...empty].filter(test)).map((group) => `${group}/**`),
    ];
  };
  const ownPatterns = [...ownGlobs, ...patternsFrom(folder, isOwn)];
  const otherPatterns = [
    ...[...otherGlobs].sort(),
    ...patternsFrom('', (path) => !isOwn(path), hasProjectRoot ? needs.deep : []),
  ];

  return [
    ...ownPatterns.map((pattern) =>
      hasProjectRoot ? PROJECT + pattern : WORKSPACE + childOf(literalGlob(folder), pattern),
    ),
    ...otherPatterns.map((pattern) => WORKSPACE + pattern),
    ...(hasProjectRoot ? [] : exclusions(site, paths, bases, isCovered).map((pattern) => `!${WORKSPACE}${pattern}`)),
  ];
}

/**
 * What `{projectRoot}` would leave out by itself: the nested projects. An exclusion overrules every other input, so a
 * project that the task looks into loses only the files that the task does not need.
 */
function exclusions(
  { nested, filesIn }: Site,
  paths: ReadonlySet<string>,
  globBases: readonly string[],
  isCovered: (path: string) => boolean,
): string[] {
  const entered = new Set([...paths, ...globBases].flatMap(foldersUp));
  const searched = new Set(globBases);
  const isNeeded = (root: string): boolean => entered.has(root) || foldersUp(root).some((above) => searched.has(above));
  // A wildcard in place of an odd character could shut out a neighbour as well.
  const isExact = (path: string): boolean => {
    const glob = forExclusion(literalGlob(path));
    if (glob === path) return true;
    const regExp = globToRegExp(glob);
    return ![...entered].some((one) => regExp.test(one));
  };
  const whole = nested.filter((root) => !isNeeded(root)).filter(isExact);
  const single = nested.filter(isNeeded).flatMap((root) => [...filesIn(root)]);
  return [
    ...groupedByFolder(whole).map((group) => `${group}/**`),
    ...groupedByFolder(single.filter((path) => isCovered(path) && !paths.has(path) && isExact(path))),
  ].map(forExclusion);
}

/** The deepest folder that holds every match. */
export function baseOf({ folder, pattern }: FolderGlob): string {
  return isLiteralGlob(pattern) ? parentOf(resolvePath(folder, pattern)) : resolvePath(folder, globBase(pattern));
}

export function nxGlobOf({ folder, pattern }: FolderGlob, from: string): string {
  return childOf(literalGlob(relativePath(from, folder)), widenedGlob(pattern));
}

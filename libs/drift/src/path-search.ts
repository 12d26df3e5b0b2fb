import { childOf, escapeGlob, nameOf, parentOf, type Workspace } from '@agentlint/engine';
import { nearestName } from '@agentlint/syntax';

/** A folder with one of these is a place that paths are written from. */
const STARTING_POINTS = [
  'package.json',
  'project.json',
  'SKILL.md',
  'pyproject.toml',
  'setup.py',
  'requirements.txt',
  'Cargo.toml',
  'go.mod',
  'pom.xml',
  'build.gradle',
  'build.gradle.kts',
  'Gemfile',
  'composer.json',
  'mix.exs',
  'pubspec.yaml',
];

export interface Elsewhere {
  /** It is there as seen from some project or skill, or from a folder that `isNamed`. */
  readonly resolves: boolean;
  /** Failing that, a longer path that ends in it. */
  readonly deeper?: string;
}

/** Looks for a relative path below every folder. */
export function searchElsewhere(path: string, isNamed: (folder: string) => boolean, workspace: Workspace): Elsewhere {
  const patterns = [`**/${escapeGlob(path)}{,/**}`];
  const startOf = (match: string): string => match.slice(0, Math.max(0, `${match}/`.indexOf(`/${path}/`)));
  const isStart = (folder: string): boolean =>
    isNamed(folder) ||
    [folder, ...(nameOf(folder) === 'src' ? [parentOf(folder)] : [])].some((one) =>
      STARTING_POINTS.some((name) => workspace.isFile(childOf(one, name))),
    );
  const first = workspace.firstMatch('', patterns);
  if (first === undefined) return { resolves: false };
  const resolves =
    isStart(startOf(first)) || [...new Set(workspace.allMatches('', patterns).map(startOf))].some(isStart);
  return { resolves, deeper: childOf(startOf(first), path) };
}

/** Where a missing path has most likely gone: beside itself under a like name, or under its own name elsewhere. */
export function likelyMeant(path: string, workspace: Workspace): string | undefined {
  const name = nameOf(path);
  const sameStem = workspace.firstMatch(parentOf(path), [`${escapeGlob(stemOf(name))}.*`]);
  return sameStem ?? onlyOneNamed(name, workspace) ?? alikeBeside(path, workspace);
}

function onlyOneNamed(name: string, workspace: Workspace): string | undefined {
  // Names that every folder has say nothing of where a file went, and would tie the result to all of them.
  if (
    /^(?:index|main|mod|readme|skill|agents|claude|package|project|types|utils|__init__|src|lib|tests?|docs)$/i.test(
      stemOf(name),
    )
  )
    return undefined;
  if (!name.includes('.')) {
    const inside = workspace.firstMatch('', [`**/${escapeGlob(name)}/*`]);
    return inside === undefined ? undefined : parentOf(inside);
  }
  const [only, another] = workspace.allMatches('', [`**/${escapeGlob(name)}`]);
  return another === undefined ? only : undefined;
}

function alikeBeside(path: string, workspace: Workspace): string | undefined {
  const nearest = workspace.nearest(path);
  // A shared extension makes any two short names look alike.
  return nearest !== undefined && nearestName(stemOf(nameOf(path)), [stemOf(nameOf(nearest))]) ? nearest : undefined;
}

export function stemOf(name: string): string {
  return name.replace(/(?<=[^/])\.\w+$/, '');
}

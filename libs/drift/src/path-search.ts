import { escapeGlob, nameOf, parentOf, type Workspace } from '@agentlint/engine';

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

/** Past this many, the text around a mention is not searched for each folder's name. */
const MOST_FOLDERS = 100;

export interface Elsewhere {
  /** It is there as seen from some project or skill. */
  readonly resolves: boolean;
  /** Failing that, the folders that have it. */
  readonly below: readonly string[];
}

/** Looks for a relative path below every folder, once for all the files that name it. */
export function searchElsewhere(path: string, workspace: Workspace): Elsewhere {
  return workspace.shared(search, path);
}

function search(path: string, workspace: Workspace): Elsewhere {
  const patterns = [`**/${escapeGlob(path)}{,/**}`];
  const startOf = (match: string): string => match.slice(0, Math.max(0, `${match}/`.indexOf(`/${path}/`)));
  const isStart = (folder: string): boolean =>
    [folder, ...(nameOf(folder) === 'src' ? [parentOf(folder)] : [])].some((one) =>
      STARTING_POINTS.some((name) => workspace.hasFile(one, name)),
    );
  const first = workspace.firstMatch('', patterns);
  if (first === undefined || isStart(startOf(first))) return { resolves: first !== undefined, below: [] };
  const below = [...new Set(workspace.allMatches('', patterns).map(startOf))];
  return { resolves: below.some(isStart), below: below.slice(0, MOST_FOLDERS) };
}

export function stemOf(name: string): string {
  return name.replace(/(?<=[^/])\.\w+$/, '');
}

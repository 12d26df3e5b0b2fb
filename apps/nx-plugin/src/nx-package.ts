import { createRequire } from 'node:module';
import { join } from 'node:path';
import type { ProjectConfiguration, Tree } from '@nx/devkit';

// The workspace's own Nx. It is no dependency of ours, so that no version of it can block an install.

const OLDEST_NX = 21;

/** Undefined where Nx is not installed. */
export function resolveInNx(root: string, path: string): string | undefined {
  // The second is where Nx's wrapper script installs it, in a workspace without a package.json.
  for (const folder of [root, join(root, '.nx/installation')]) {
    try {
      return createRequire(join(folder, 'package.json')).resolve(`nx/${path}`);
    } catch {
      continue;
    }
  }
  return undefined;
}

function requireFromNx<T>(root: string, path: string): T {
  return createRequire(__filename)(resolveInNx(root, path) ?? `nx/${path}`) as T;
}

export function nxVersionIn(root: string): string | undefined {
  return resolveInNx(root, 'package.json') && requireFromNx<{ version: string }>(root, 'package.json').version;
}

/** Why the plugin cannot work with this version. */
export function faultOfNxVersion(version: string | undefined): string | undefined {
  const major = Number.parseInt(version ?? '');
  // A build of Nx from a pull request is numbered 0.0.0.
  if (!(major > 0 && major < OLDEST_NX)) return undefined;
  return (
    `agentlint's plugin needs Nx ${OLDEST_NX} or later, and this workspace has ${version}. ` +
    `Run 'nx migrate latest', or use the agentlint command, which needs no Nx.`
  );
}

export function isNxBefore(version: string | undefined, major: number, minor: number): boolean {
  const [ownMajor = 0, ownMinor = 0] = version?.split('.').map(Number) ?? [];
  return ownMajor > 0 && (ownMajor < major || (ownMajor === major && ownMinor < minor));
}

/** Throws where no project has that name. */
export function projectRootIn(tree: Tree, project: string): string {
  const nx = requireFromNx<typeof import('@nx/devkit')>(tree.root, 'src/devkit-exports');
  return nx.readProjectConfiguration(tree, project).root;
}

type Matcher = (patterns: string[], nodes: Record<string, { name: string; data: ProjectConfiguration }>) => string[];

/** The projects that patterns such as `tag:api` or `!*-e2e` select, as Nx itself reads them. */
export function matchingProjects(
  root: string,
  patterns: readonly string[],
  projects: Readonly<Record<string, ProjectConfiguration>>,
): string[] {
  const nodes = Object.fromEntries(Object.entries(projects).map(([name, data]) => [name, { name, data }]));
  const nx = requireFromNx<{ findMatchingProjects: Matcher }>(root, 'src/utils/find-matching-projects');
  return nx.findMatchingProjects([...patterns], nodes);
}

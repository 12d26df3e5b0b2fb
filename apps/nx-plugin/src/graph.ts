import type { ProjectGraph } from '@agentlint/engine';
import type { Projects } from './nx-data';
import { WORKSPACE_PROJECT } from './own-projects';
import type { Layout } from './plan/types';

/** Nx's projects in the engine's terms. */
export function graphOf(projects: Projects): ProjectGraph {
  return Object.fromEntries(
    Object.entries(projects).map(([name, { root, tags = [], targets = {} }]) => [
      name,
      {
        root: root === '.' ? '' : root,
        tags,
        targets: Object.fromEntries(
          Object.entries(targets).map(([target, { configurations = {} }]) => [target, Object.keys(configurations)]),
        ),
      },
    ]),
  );
}

/** The folder whose files a project's task lints. */
export function folderOf(projectRoot: string): string {
  return projectRoot === '.' || projectRoot === WORKSPACE_PROJECT.root ? '' : projectRoot;
}

/** The layout that inference left in the graph. Without the plugin, every project holds its own files. */
export function layoutIn(projects: Projects): Layout {
  const all = Object.values(projects);
  const inferred = all.map(({ metadata }) => (metadata as { agentlint?: Layout } | undefined)?.agentlint).find(Boolean);
  const roots = all.map(({ root }) => root);
  return inferred ?? { roots: roots.filter(folderOf).sort(), hasRootProject: roots.includes('.') };
}

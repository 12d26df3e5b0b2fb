import type { NxJsonConfiguration } from '@nx/devkit';
import { matchingProjects } from './nx-package';

/** A project that the plugin adds to the graph. */
export interface OwnProject {
  readonly name: string;
  readonly root: string;
}

/** Has the root task where the workspace has no project at its root. A new one at `.` would break `defaultProject`. */
export const WORKSPACE_PROJECT: OwnProject = { name: 'agentlint-workspace', root: '.agentlint' };
/** Lets `nx affected` see the files that tasks need from outside their projects. It lints nothing. */
export const INPUTS_PROJECT: OwnProject = { name: 'agentlint-inputs', root: '.agentlint/inputs' };
export const OWN_PROJECTS = [WORKSPACE_PROJECT, INPUTS_PROJECT];

/** One of the lists in nx.json that say what `nx release` takes. */
export interface ReleaseList {
  readonly path: readonly string[];
  readonly patterns: readonly string[];
}

export function releaseLists({ release }: NxJsonConfiguration): ReleaseList[] {
  const groups = Object.entries(release?.groups ?? {});
  const lists = [
    { path: ['release', 'projects'], projects: release?.projects },
    ...groups.map(([name, group]) => ({ path: ['release', 'groups', name, 'projects'], projects: group?.projects })),
  ];
  return lists.flatMap(({ path, projects }) => (projects ? [{ path, patterns: [projects].flat() }] : []));
}

/** A release that takes one of our projects fails, since they have no version. */
export function isReleasedBy(workspaceRoot: string, { patterns }: ReleaseList, { name, root }: OwnProject): boolean {
  try {
    return matchingProjects(workspaceRoot, patterns, { [name]: { root } }).length > 0;
  } catch {
    return !patterns.includes(`!${name}`);
  }
}

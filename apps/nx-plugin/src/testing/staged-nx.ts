import fs from 'node:fs';
import { join } from 'node:path';
import type { ExecutorContext, ProjectConfiguration } from '@nx/devkit';
import fastGlob from 'fast-glob';
import { vi } from 'vitest';
import { writeTree } from '@agentlint/api';
import { hashVariables } from '../before-tasks';
import { inferProjects } from '../infer';
import { dataFolderOf } from '../nx-data';
import type { ExecutorOptions } from '../options';
import { INPUTS_PROJECT } from '../own-projects';
import { runTasks, type Outcome } from '../run/run-tasks';
import { useBuiltProbe } from './probe';

export interface Staging {
  readonly options?: ExecutorOptions;
  /** Null for an Nx that passes none. */
  readonly argv?: readonly string[] | null;
  /** The names of the projects to run. By default all that have a task which lints. */
  readonly only?: readonly string[];
  /** Changes the graph, as a user's config would. */
  configure?(projects: Record<string, ProjectConfiguration>): void;
  afterHashing?(): void;
}

/** Calls inference, the hook and the executor in Nx's order, in this process and without a cache. */
export async function stageRun(root: string, staging: Staging = {}): Promise<Record<string, Outcome>> {
  const { options = {}, argv = [], only } = staging;
  useBuiltProbe();
  const manifests = fastGlob.sync('**/project.json', { cwd: root });
  const inferred = await inferProjects(manifests, undefined, { workspaceRoot: root, nxJsonConfiguration: {} });
  const nameOf = (folder: string): string =>
    JSON.parse(fs.readFileSync(join(root, folder, 'project.json'), 'utf8')).name;
  const projects = Object.fromEntries(
    Object.entries(inferred).map(([folder, project]) => [project.name ?? nameOf(folder), { ...project, root: folder }]),
  );
  staging.configure?.(projects);
  const nodes = Object.fromEntries(Object.entries(projects).map(([name, data]) => [name, { data }]));
  writeTree(dataFolderOf(root), { files: { 'project-graph.json': { nodes } } });

  const variables = await hashVariables({ workspaceRoot: root, argv: argv ?? undefined });
  try {
    for (const [name, value] of Object.entries({ ...variables, NO_COLOR: '1', NX_SKIP_NX_CACHE: '' }))
      vi.stubEnv(name, value);
    staging.afterHashing?.();
    const requests = (only ?? Object.keys(projects).filter((name) => name !== INPUTS_PROJECT.name)).map((project) => ({
      id: `${project}:agentlint`,
      project,
      target: 'agentlint',
      options,
    }));
    const outcomes = await runTasks(requests, { root, projectsConfigurations: { projects } } as ExecutorContext);
    return Object.fromEntries(outcomes.map((outcome) => [outcome.request.project, outcome]));
  } finally {
    vi.unstubAllEnvs();
  }
}

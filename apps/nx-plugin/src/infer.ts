import fs from 'node:fs';
import type { CreateNodesContext, CreateNodesResult, NxJsonConfiguration, TargetConfiguration } from '@nx/devkit';
import type { Preset } from '@agentlint/engine';
import { BUILD_VARIABLE, variableOf } from './environment';
import { executorIn } from './installation';
import { dataFolderOf } from './nx-data';
import { EXECUTOR, targetNameOf, type PluginOptions } from './options';
import { currentLayout, planForGraph } from './plan/current';
import { WORKSPACE_PROJECT, WORKSPACE_PROJECT_ROOT, type Layout, type Plan, type TaskPlan } from './plan/types';

type InferredProjects = NonNullable<CreateNodesResult['projects']>;

export const ONE_TASK: Layout = { roots: [], hasRootProject: false };
const METADATA = { description: 'Lints the files that steer AI coding agents' };

/** Never throws, since that would stop every Nx command. What went wrong comes up again in the root task. */
export async function inferProjects(
  manifests: readonly string[],
  options: PluginOptions | undefined,
  { workspaceRoot: root, nxJsonConfiguration: nxJson }: CreateNodesContext,
): Promise<InferredProjects> {
  const name = targetNameOf(options);
  const executor = executorIn(root);
  try {
    makeDataFolder(root);
    const layout = options?.singleTask ? ONE_TASK : await currentLayout(root, manifests);
    const plan = await planForGraph(root, { layout, preset: defaultPresetOf(nxJson, name) });
    const projects: InferredProjects = {};
    for (const task of plan.tasks) {
      const outputs = [`{workspaceRoot}/${task.report}`];
      const targets = { [name]: { executor, cache: true, inputs: inputsOf(task, plan), outputs, metadata: METADATA } };
      Object.assign(
        projects,
        task.folder === '' ? rootProject(layout, targets, nxJson) : { [task.folder]: { targets } },
      );
    }
    return projects;
  } catch {
    return rootProject(ONE_TASK, { [name]: { executor, cache: false } }, nxJson);
  }
}

export function inputsOf(task: TaskPlan, { externals }: Plan): NonNullable<TargetConfiguration['inputs']> {
  return [
    ...task.filesets,
    { env: BUILD_VARIABLE },
    { env: variableOf(task) },
    // An empty list still keeps Nx from hashing every installed package.
    { externalDependencies: [...(task.folder === '' ? externals.root : externals.project)] },
  ];
}

/** The strict preset lints more files, so more projects may need the target. */
export function defaultPresetOf({ targetDefaults }: NxJsonConfiguration, targetName: string): Preset | undefined {
  const defaults = [targetDefaults?.[targetName], targetDefaults?.[EXECUTOR]].flat() as (
    TargetConfiguration | undefined
  )[];
  return defaults.some((target) => target?.options?.preset === 'strict') ? 'strict' : undefined;
}

/** It carries the layout, so that the hook and the executor share out the files as inference did. */
function rootProject(
  layout: Layout,
  targets: Record<string, TargetConfiguration>,
  nxJson: NxJsonConfiguration,
): InferredProjects {
  const project = { targets, metadata: { agentlint: layout } };
  if (layout.hasRootProject) return { '.': project };
  // Nx cannot hash the files of a project that has none, which one that depends on every project would ask it to.
  const namedInputs = Object.fromEntries(
    ['default', ...Object.keys(nxJson.namedInputs ?? {})].map((name) => [name, []]),
  );
  return { [WORKSPACE_PROJECT_ROOT]: { name: WORKSPACE_PROJECT, namedInputs, ...project } };
}

function makeDataFolder(root: string): void {
  try {
    fs.mkdirSync(dataFolderOf(root), { recursive: true });
  } catch {
    // Nothing is kept then.
  }
}

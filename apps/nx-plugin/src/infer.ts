import fs from 'node:fs';
import type { CreateNodesContext, CreateNodesResult, NxJsonConfiguration, TargetConfiguration } from '@nx/devkit';
import type { Preset } from '@agentlint/engine';
import { IS_UNDER_DAEMON, SUMMARY_VARIABLE } from './environment';
import { inputsOf, NO_PACKAGES, outsidePatternsOf, sharedPatterns } from './inputs';
import { executorIn } from './installation';
import { dataFolderOf } from './nx-data';
import { faultOfNxVersion, nxVersionIn } from './nx-package';
import { EXECUTOR, targetNameOf, type PluginOptions } from './options';
import {
  INPUTS_PROJECT,
  isReleasedBy,
  OWN_PROJECTS,
  releaseLists,
  WORKSPACE_PROJECT,
  type OwnProject,
} from './own-projects';
import { currentSurvey, planForGraph } from './plan/current';
import type { Layout, Plan, TaskPlan } from './plan/types';

type InferredProjects = NonNullable<CreateNodesResult['projects']>;

export const ONE_TASK: Layout = { roots: [], hasRootProject: false };
const METADATA = { description: 'Lints the files that steer AI coding agents' };

/** Never throws, since that would stop every Nx command. What went wrong comes up again in the root task. */
export async function inferProjects(
  manifests: readonly string[],
  options: PluginOptions | undefined,
  context: CreateNodesContext,
): Promise<InferredProjects> {
  const { workspaceRoot: root, nxJsonConfiguration: nxJson } = context;
  const name = targetNameOf(options);
  const uncached = { targets: { [name]: { executor: executorIn(root), cache: false } } };
  let layout = ONE_TASK;
  try {
    makeDataFolder(root);
    const survey = await currentSurvey(root, manifests);
    if (!options?.singleTask) layout = survey.layout;
    if (faultOfNxVersion(nxVersionIn(root))) return rootProject(layout, uncached, nxJson);
    const plan = await planForGraph(root, { layout, preset: defaultPresetOf(nxJson, name) });
    return keptApart(projectsFor(plan, layout, name, context), survey.dependOnPattern);
  } catch {
    return rootProject(layout, uncached, nxJson);
  }
}

function projectsFor(plan: Plan, layout: Layout, name: string, context: CreateNodesContext): InferredProjects {
  const { workspaceRoot: root, nxJsonConfiguration: nxJson } = context;
  const executor = executorIn(root);
  // Such a default would replace the list by which one task brings the others along, so each watches for itself.
  const watchesAlone = defaultsOf(nxJson, name).some(
    (target) => target?.dependsOn && !target.dependsOn.includes('...'),
  );
  const targetOf = (task: TaskPlan): TargetConfiguration => ({
    executor,
    cache: true,
    inputs: [...inputsOf(task, layout), ...(watchesAlone ? sharedPatterns({ ...plan, tasks: [task] }, layout) : [])],
    outputs: [`{workspaceRoot}/${task.report}`],
    // It would replace these inputs by a recording of what the task read.
    ultracache: { mode: 'off' },
    metadata: METADATA,
  });
  const [rootTask, ...others] = plan.tasks;
  const rootTarget = rootTask ? targetOf(rootTask) : {};
  const projects: InferredProjects = Object.fromEntries(
    others.map((task) => [task.folder, { targets: { [name]: targetOf(task) } }]),
  );

  const shared = sharedPatterns(plan, layout);
  const dependsOn = [{ target: name, projects: ['*'], params: 'forward' as const }];
  const isNeeded =
    !watchesAlone && plan.tasks.some((task) => task.folder !== '' || outsidePatternsOf(task, layout).length > 0);
  if (isNeeded && !releaseLists(nxJson).some((list) => isReleasedBy(root, list, INPUTS_PROJECT))) {
    const target: TargetConfiguration = {
      // What a plugin prints under the daemon is lost, so there this task lists the warnings.
      ...(IS_UNDER_DAEMON ? { executor, cache: true } : { executor: 'nx:noop', cache: false }),
      inputs: [...shared, { env: SUMMARY_VARIABLE }, NO_PACKAGES],
      outputs: [],
      dependsOn,
      ultracache: { mode: 'off' },
      metadata: { description: `Brings every ${name} task along when a shared file changes` },
    };
    projects[INPUTS_PROJECT.root] = { ...withoutFiles(INPUTS_PROJECT, nxJson), targets: { [name]: target } };
  } else if (!watchesAlone) {
    // The root task watches the shared files itself. An exclusion would overrule them.
    const own = rootTarget.inputs?.filter((input) => !(isNeeded && typeof input === 'string' && input.startsWith('!')));
    Object.assign(rootTarget, { inputs: [...new Set([...(own ?? []), ...shared])] }, isNeeded && { dependsOn });
  }
  return { ...projects, ...rootProject(layout, { targets: { [name]: rootTarget } }, nxJson) };
}

/** A project that depends on `*` would depend on ours, and be affected with them. */
function keptApart(projects: InferredProjects, dependOnPattern: readonly string[]): InferredProjects {
  const implicitDependencies = OWN_PROJECTS.filter(({ root }) => projects[root]).map(({ name }) => `!${name}`);
  if (implicitDependencies.length === 0) return projects;
  const apart = dependOnPattern.map((root) => [root, { ...projects[root], implicitDependencies }]);
  return { ...projects, ...Object.fromEntries(apart) };
}

/** The strict preset lints more files, so more projects may need the target. */
export function defaultPresetOf(nxJson: NxJsonConfiguration, targetName: string): Preset | undefined {
  return defaultsOf(nxJson, targetName).some((target) => target?.options?.preset === 'strict') ? 'strict' : undefined;
}

function defaultsOf({ targetDefaults }: NxJsonConfiguration, targetName: string): (TargetConfiguration | undefined)[] {
  return [targetDefaults?.[targetName], targetDefaults?.[EXECUTOR]].flat() as (TargetConfiguration | undefined)[];
}

/** It carries the layout, so that the hook and the executor share out the files as inference did. */
function rootProject(
  layout: Layout,
  { targets }: { targets: Record<string, TargetConfiguration> },
  nxJson: NxJsonConfiguration,
): InferredProjects {
  const project = { targets, metadata: { agentlint: layout } };
  if (layout.hasRootProject) return { '.': project };
  return { [WORKSPACE_PROJECT.root]: { ...withoutFiles(WORKSPACE_PROJECT, nxJson), ...project } };
}

/** Nx cannot hash the files of a project that has none, which `inputs` under `targetDefaults` would ask it to. */
function withoutFiles({ name }: OwnProject, nxJson: NxJsonConfiguration): InferredProjects[string] {
  const names = ['default', ...Object.keys(nxJson.namedInputs ?? {})];
  return { name, namedInputs: Object.fromEntries(names.map((input) => [input, []])) };
}

function makeDataFolder(root: string): void {
  try {
    fs.mkdirSync(dataFolderOf(root), { recursive: true });
  } catch {
    // Nothing is kept then.
  }
}

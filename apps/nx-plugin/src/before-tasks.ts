import { randomUUID } from 'node:crypto';
import { join } from 'node:path';
import type { PreTasksExecutionContext, TargetConfiguration } from '@nx/devkit';
import { digestOf, findMissingTask, type Preset, type ProjectGraph } from '@agentlint/engine';
import { commandLineOf, type CommandLine } from './command-line';
import * as environment from './environment';
import { folderOf, graphOf, layoutIn } from './graph';
import { inputsOf } from './inputs';
import { isOurExecutor } from './installation';
import { noteRun } from './last-run';
import { projectsOf, readGraph, readHashedFiles, readJson, type Projects } from './nx-data';
import { isNxBefore, matchingProjects, nxVersionIn } from './nx-package';
import type { ExecutorOptions } from './options';
import { INPUTS_PROJECT } from './own-projects';
import { planForHashing, withInferredTags } from './plan/current';
import type { Layout, TaskPlan } from './plan/types';
import type { TaskReport } from './run/task-report';

/** One of our targets, with the options that this command may run it with. */
interface Run {
  readonly project: string;
  readonly folder: string;
  readonly name: string;
  readonly target: TargetConfiguration;
  readonly presets: readonly (Preset | undefined)[];
  readonly fix: boolean;
}

/** Before 21.4, Nx passes no arguments. */
type Context = Pick<PreTasksExecutionContext, 'workspaceRoot'> & { readonly argv?: readonly string[] };

/** The variables that bring into each task's hash what its file inputs do not. */
export async function hashVariables({ workspaceRoot: root, argv }: Context): Promise<Record<string, string>> {
  const nxGraph = readGraph(root);
  if (!nxGraph) return {};
  const projects = projectsOf(nxGraph);
  const command = commandLineOf(argv ?? []);
  const runs = runsOf(projects, command);
  if (runs.some(({ name }) => command.words.has(name))) noteRun(root, command);
  const excluded = excludedBy(command, runs, projects, root);
  const [layout, graph, hashedFiles] = [layoutIn(projects), graphOf(projects), readHashedFiles(root)];
  const thisRunAlone = randomUUID();
  const variables: Record<string, string> = {};
  const marks: string[] = [];
  let mayWarn = false;

  const cached = runs.filter(({ target }) => target.cache);
  for (const preset of new Set(cached.flatMap((run) => run.presets))) {
    const request = { layout, preset };
    const plan = await withInferredTags(root, request, await planForHashing(root, request), graph);
    const tasks = new Map(plan.tasks.map((task) => [task.folder, task]));
    variables[environment.BUILD_VARIABLE] = plan.build;
    for (const run of cached.filter(({ presets }) => presets.includes(preset))) {
      const task = tasks.get(run.folder);
      if (!task) continue;
      const unhashed = [
        isCovered(task, layout, run, hashedFiles) ? task.facts : task.basis,
        missingTasks(task, graph),
        run.fix || excluded.includes(run.project) ? thisRunAlone : undefined,
      ];
      const name = environment.variableOf(task);
      // Nx copies the environment for every task, so a variable is set only where there is something to say.
      if (unhashed.some(Boolean)) variables[name] = digestOf(JSON.stringify([variables[name], unhashed]));
      variables[environment.sharedVariableOf(task)] = task.shared.digest;
      marks.push(environment.markOf(task, false), ...(run.fix ? [environment.markOf(task, true)] : []));
      mayWarn ||= environment.IS_UNDER_DAEMON && !isKnownClean(root, task);
    }
  }
  const hashed = marks.join(' ');
  return {
    ...variables,
    [environment.HASHED_VARIABLE]: hashed.length > environment.LONGEST_VARIABLE ? environment.EVERY_MARK : hashed,
    ...(mayWarn && { [environment.SUMMARY_VARIABLE]: thisRunAlone }),
    ...(excluded.length > 0 && { [environment.EXCLUDED_VARIABLE]: JSON.stringify(command.excluded) }),
    ...(wantsBatchMode(root, command, runs, projects) && { NX_BATCH_MODE: 'true' }),
    ...(!argv && { [environment.NO_FLAGS_VARIABLE]: 'true' }),
  };
}

/**
 * Whether the task's inputs hold every file that it depends on. They do not where they were changed, where Nx ignores a
 * file that agentlint reads (one that git tracks though .gitignore matches it), or gives it to another plugin's project.
 */
function isCovered(task: TaskPlan, layout: Layout, run: Run, hashedFiles: ReadonlyMap<string, string>): boolean {
  return (
    JSON.stringify(run.target.inputs) === JSON.stringify(inputsOf(task, layout)) &&
    task.projectFiles.every((file) => hashedFiles.get(file) === run.project)
  );
}

function missingTasks({ questions }: TaskPlan, graph: ProjectGraph): unknown {
  const answers = questions.map((question) => findMissingTask(graph, question));
  return answers.some(Boolean) ? answers : undefined;
}

function isKnownClean(root: string, task: TaskPlan): boolean {
  const report = readJson<TaskReport | null>(join(root, task.report));
  return report?.task?.basis === task.basis && report.summary?.warnings === 0;
}

/** An older Nx starts a process for each task unless told otherwise. That would hold for every other target too. */
function wantsBatchMode(root: string, { words }: CommandLine, runs: readonly Run[], projects: Projects): boolean {
  if (words.has('--batch') || words.has('--no-batch') || process.env.NX_BATCH_MODE === 'false') return false;
  const named = Object.values(projects).flatMap(({ targets = {} }) =>
    Object.entries(targets).flatMap(([name, target]) => (words.has(name) ? target : [])),
  );
  const isOurs = ({ executor }: TargetConfiguration): boolean => isOurExecutor(executor) || executor === 'nx:noop';
  const bringsOthers = ({ name, target }: Run): boolean =>
    (target.dependsOn ?? []).some((one) => typeof one === 'string' || one.target !== name);
  const isOursAlone = runs.some(({ name }) => words.has(name)) && named.every(isOurs) && !runs.some(bringsOthers);
  return isOursAlone && isNxBefore(nxVersionIn(root), 22, 6);
}

/** Nx runs an excluded project's task all the same when another task depends on it. Ours then lints nothing. */
function excludedBy(command: CommandLine, runs: readonly Run[], projects: Projects, root: string): string[] {
  if (command.excluded.length === 0 || !runs.some(({ name }) => command.words.has(name))) return [];
  return matchingProjects(root, command.excluded, projects);
}

/** Reads the options as Nx will. The executor checks the outcome. */
function runsOf(projects: Projects, { words, presets: flagged }: CommandLine): Run[] {
  return Object.entries(projects).flatMap(([project, { root, targets = {} }]) =>
    Object.entries(targets)
      .filter(([, target]) => isOurExecutor(target.executor) && root !== INPUTS_PROJECT.root)
      .map(([name, target]): Run => {
        const own = (target.options ?? {}) as ExecutorOptions;
        const chosen = Object.entries<ExecutorOptions>(target.configurations ?? {})
          .filter(([configuration]) => words.has(configuration) || configuration === target.defaultConfiguration)
          .map(([, options]) => options);
        const presets = [own.preset, ...chosen.map(({ preset }) => preset ?? own.preset), ...flagged];
        const fix = words.has('--fix') || [own, ...chosen].some((options) => options.fix);
        return { project, folder: folderOf(root), name, target, presets, fix };
      }),
  );
}

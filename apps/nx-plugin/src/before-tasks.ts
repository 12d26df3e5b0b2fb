import type { PreTasksExecutionContext, TargetConfiguration } from '@nx/devkit';
import { digestOf, findMissingTask, type Preset, type ProjectGraph } from '@agentlint/engine';
import * as environment from './environment';
import { folderOf, graphOf, layoutIn } from './graph';
import { inputsOf } from './infer';
import { isOurExecutor } from './installation';
import { projectsOf, readGraph, readHashedFiles, type Projects } from './nx-data';
import type { ExecutorOptions } from './options';
import { planForHashing } from './plan/current';
import type { Plan, TaskPlan } from './plan/types';

/** One of our targets, with the options that this command may run it with. */
interface Run {
  readonly project: string;
  readonly folder: string;
  readonly target: TargetConfiguration;
  readonly presets: readonly (Preset | undefined)[];
  readonly fix: boolean;
}

/** The variables that bring into each task's hash what its file inputs do not. */
export async function hashVariables(context: PreTasksExecutionContext): Promise<Record<string, string>> {
  const { workspaceRoot: root, argv, id: commandId } = context;
  const nxGraph = readGraph(root);
  if (!nxGraph) return {};
  const projects = projectsOf(nxGraph);
  const lockfileEntry = nxGraph.externalNodes?.['npm:agentlint']?.data;
  const runs = runsOf(projects, argv);
  const [layout, graph, hashedFiles] = [layoutIn(projects), graphOf(projects), readHashedFiles(root)];
  const variables: Record<string, string> = {};
  const marks: string[] = [];

  for (const preset of new Set(runs.flatMap((run) => run.presets))) {
    const plan = await planForHashing(root, { layout, preset });
    const tasks = new Map(plan.tasks.map((task) => [task.folder, task]));
    variables[environment.BUILD_VARIABLE] = digestOf(JSON.stringify([plan.build, lockfileEntry]));
    for (const run of runs.filter(({ presets }) => presets.includes(preset))) {
      const task = tasks.get(run.folder);
      if (!task) continue;
      const unhashed = [
        isCovered(task, plan, run, hashedFiles) ? task.facts : task.basis,
        missingTasks(task, graph),
        run.fix ? commandId : undefined,
      ];
      const name = environment.variableOf(task);
      // Nx copies the environment for every task, so a variable is set only where there is something to say.
      if (unhashed.some(Boolean)) variables[name] = digestOf(JSON.stringify([variables[name], unhashed]));
      marks.push(environment.markOf(task, false), ...(run.fix ? [environment.markOf(task, true)] : []));
    }
  }
  const hashed = marks.join(' ');
  variables[environment.HASHED_VARIABLE] =
    hashed.length > environment.LONGEST_VARIABLE ? environment.EVERY_MARK : hashed;
  return variables;
}

/**
 * Whether Nx's own hash holds every file that the task depends on. It does not where the inputs were changed, where Nx
 * ignores a file that agentlint reads (as by .git/info/exclude), or gives it to a project that another plugin made.
 */
function isCovered(task: TaskPlan, plan: Plan, run: Run, hashedFiles: ReadonlyMap<string, string>): boolean {
  return (
    JSON.stringify(run.target.inputs) === JSON.stringify(inputsOf(task, plan)) &&
    task.projectFiles.every((file) => hashedFiles.get(file) === run.project) &&
    task.workspaceFiles.every((file) => hashedFiles.has(file))
  );
}

function missingTasks({ questions }: TaskPlan, graph: ProjectGraph): unknown {
  const answers = questions.map((question) => findMissingTask(graph, question));
  return answers.some(Boolean) ? answers : undefined;
}

/** A hook is not told the tasks' options, so this reads them as Nx will. The executor checks the outcome. */
function runsOf(projects: Projects, argv: readonly string[]): Run[] {
  const words = new Set(argv.flatMap((argument) => argument.split(/[=:]/)));
  const flagged = (['strict', 'recommended'] as const).filter((one) => words.has('--preset') && words.has(one));
  if (argv.includes('--prod')) words.add('production');

  return Object.entries(projects).flatMap(([project, { root, targets = {} }]) =>
    Object.values(targets)
      .filter((target) => isOurExecutor(target.executor) && target.cache)
      .map((target): Run => {
        const own = (target.options ?? {}) as ExecutorOptions;
        const chosen = Object.entries<ExecutorOptions>(target.configurations ?? {})
          .filter(([name]) => words.has(name) || name === target.defaultConfiguration)
          .map(([, options]) => options);
        const presets = [own.preset, ...chosen.map(({ preset }) => preset ?? own.preset), ...flagged];
        const fix = words.has('--fix') || [own, ...chosen].some((options) => options.fix);
        return { project, folder: folderOf(root), target, presets, fix };
      }),
  );
}

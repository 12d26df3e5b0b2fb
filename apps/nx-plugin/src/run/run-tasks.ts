import { join } from 'node:path';
import type { ExecutorContext, TargetConfiguration } from '@nx/devkit';
import {
  buildReport,
  causeOf,
  counted,
  exitCodeOf,
  failuresOf,
  formatFailures,
  formatJson,
  formatReport,
  formatWritten,
  groupBy,
  sourceLines,
  wantsColor,
  writeAtomically,
} from '@agentlint/api';
import { EXCLUDED_VARIABLE } from '../environment';
import { folderOf, graphOf, layoutIn } from '../graph';
import { readText, type Projects } from '../nx-data';
import { faultOfNxVersion, matchingProjects, nxVersionIn } from '../nx-package';
import type { ExecutorOptions } from '../options';
import { INPUTS_PROJECT } from '../own-projects';
import { currentPlan, withInferredTags } from '../plan/current';
import type { Plan, TaskPlan } from '../plan/types';
import { faultOfHash, faultOfOptions, faultOfTarget, willBeCached } from './guards';
import { lintTasks } from './lint-tasks';
import type { TaskReport } from './task-report';

/** A task does not take the flag. */
const AGGRESSIVE_FIX = "the command 'agentlint --fix-aggressive'";

export interface Request {
  /** Nx's, such as `api:agentlint`. */
  readonly id: string;
  readonly project: string;
  readonly target: string;
  readonly options: ExecutorOptions;
}

export interface Outcome {
  readonly request: Request;
  readonly success: boolean;
  readonly output: string;
  readonly report?: TaskReport;
}

interface Planned {
  readonly tasks: ReadonlyMap<string, TaskPlan>;
  /** Without the tags that only the graph has, as `agentlint report` will see them. */
  readonly tasksByFiles: ReadonlyMap<string, TaskPlan>;
  readonly loads: Plan['loads'];
}

/** Runs tasks and writes their reports. Never throws, since an error in a batch would fail all its tasks. */
export async function runTasks(requests: readonly Request[], context: ExecutorContext): Promise<Outcome[]> {
  const {
    root,
    projectsConfigurations: { projects },
  } = context;
  const oldNx = faultOfNxVersion(nxVersionIn(root));
  const patterns = process.env[EXCLUDED_VARIABLE];
  const excluded = new Set(patterns ? matchingProjects(root, JSON.parse(patterns) as string[], projects) : []);
  const outcomes: Outcome[] = [];
  const due = requests.filter((request) => {
    const fault = oldNx ?? faultOfOptions(request.id, request.options);
    if (request.project === INPUTS_PROJECT.name) outcomes.push({ request, success: true, output: '' });
    else if (excluded.has(request.project))
      outcomes.push({ request, success: true, output: 'Left out by --exclude.\n' });
    else if (fault) outcomes.push(refusal(request, `${fault}\n`));
    else return true;
    return false;
  });
  const groups = groupBy(due, ({ project, target, options: { fix, preset, workers } }) =>
    JSON.stringify([!fix, preset, workers, !projects[project]?.targets?.[target]?.cache]),
  );
  for (const group of groups.values()) {
    const refuseAll = (error: unknown): Outcome[] =>
      group.map((one) => refusal(one, formatFailures(failuresOf(error))));
    outcomes.push(...(await runAlike(group, root, projects).catch(refuseAll)));
  }
  return outcomes;
}

/** These share their preset, `fix`, `workers` and `cache`. */
async function runAlike(requests: readonly Request[], root: string, projects: Projects): Promise<Outcome[]> {
  const { preset, fix = false, workers = 'auto' } = requests[0]?.options ?? {};
  const [wanted, graph] = [{ layout: layoutIn(projects), preset }, graphOf(projects)];
  const plannedNow = async (): Promise<Planned> => {
    const byFiles = await currentPlan(root, wanted);
    const plan = await withInferredTags(root, wanted, byFiles, graph);
    return { tasks: tasksByFolder(plan), tasksByFiles: tasksByFolder(byFiles), loads: plan.loads };
  };
  const planned = await plannedNow();

  const outcomes: Outcome[] = [];
  const runnable: { request: Request; target: TargetConfiguration; task: TaskPlan }[] = [];
  for (const request of requests) {
    const project = projects[request.project];
    const target = project?.targets?.[request.target] ?? {};
    const task = project && planned.tasks.get(folderOf(project.root));
    const fault =
      faultOfTarget(request.id, target, task) ??
      (willBeCached(target) && faultOfHash(request.id, task, request.options));
    // The report of an earlier pass must not stay behind.
    if (fault && task) write(root, task.report, buildReport({ failures: [{ message: fault }] }));
    if (fault) outcomes.push(refusal(request, `${fault}\n`));
    else if (task) runnable.push({ request, target, task });
    else outcomes.push(outcomeOf(root, request, buildReport()));
  }

  const isCached = runnable.some(({ target }) => willBeCached(target));
  const session = { root, preset, graph, hashedLoads: isCached ? planned.loads : undefined };
  const settings = { session, fix, workers: workers === 'auto' ? workers : Number(workers) } as const;
  const reports = await lintTasks(
    runnable.map(({ task }) => task),
    settings,
  );
  const afterwards = fix || isCached ? await plannedNow() : planned;
  for (const [index, { request, target, task }] of runnable.entries()) {
    const { basis } = (fix ? afterwards : planned).tasksByFiles.get(task.folder) ?? task;
    const report: TaskReport = { ...(reports[index] ?? buildReport()), task: { folder: task.folder, preset, basis } };
    const fault =
      write(root, task.report, report) ??
      (willBeCached(target) && faultOfHash(request.id, afterwards.tasks.get(task.folder), request.options));
    outcomes.push(outcomeOf(root, request, report, fault || undefined));
  }
  return outcomes;
}

function tasksByFolder({ tasks }: Plan): Map<string, TaskPlan> {
  return new Map(tasks.map((task) => [task.folder, task]));
}

/** Returns what went wrong, if anything did. */
function write(root: string, path: string, report: TaskReport): string | undefined {
  try {
    const [file, text] = [join(root, path), formatJson(report)];
    // Most reports are as they were, and reading one is quicker than replacing it.
    if (readText(file) !== text) writeAtomically(file, text);
    return undefined;
  } catch (error) {
    return `${path}: the report cannot be written: ${causeOf(error)}`;
  }
}

function outcomeOf(root: string, request: Request, report: TaskReport, fault?: string): Outcome {
  const { quiet, maxWarnings = -1 } = request.options;
  // Nx sets FORCE_COLOR for every task, so NO_COLOR has to come first here.
  const color = !process.env.NO_COLOR && wantsColor(process.env, false);
  const { warnings } = report.summary;
  const notes = [
    maxWarnings >= 0 &&
      warnings > maxWarnings &&
      `${counted(warnings, 'warning')}, and maxWarnings allows ${maxWarnings}.`,
    fault,
  ];
  const output = [
    formatFailures(report.failures ?? [], { color }),
    formatReport(report, 'text', {
      color,
      quiet,
      aggressiveFix: AGGRESSIVE_FIX,
      sourceLine: color ? sourceLines(root) : undefined,
    }),
    formatWritten(report.written),
    ...notes.map((note) => (note ? `${note}\n` : '')),
  ].join('');
  return { request, report, output, success: !fault && exitCodeOf(report, { maxWarnings }) === 0 };
}

function refusal(request: Request, output: string): Outcome {
  return { request, success: false, output };
}

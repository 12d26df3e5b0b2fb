import {
  buildReport,
  distinctFailures,
  failuresOf,
  fixFiles,
  groupBy,
  isWithin,
  openSession,
  partsOf,
  writeState,
  type OpenOptions,
  type PoolOptions,
} from '@agentlint/api';
import type { TaskPlan } from '../plan/types';
import type { TaskReport } from './task-report';

export interface LintSettings extends PoolOptions {
  readonly session: OpenOptions;
  readonly fix: boolean;
}

/** Lints the tasks' files in one session and one pool. Never throws: a crash is a failure of the task that caused it. */
export async function lintTasks(tasks: readonly TaskPlan[], settings: LintSettings): Promise<TaskReport[]> {
  try {
    return await lintTogether(tasks, settings);
  } catch (error) {
    if (tasks.length === 1) return [buildReport({ failures: failuresOf(error) })];
    const half = tasks.length >> 1;
    return [...(await lintTasks(tasks.slice(0, half), settings)), ...(await lintTasks(tasks.slice(half), settings))];
  }
}

async function lintTogether(
  tasks: readonly TaskPlan[],
  { session, fix, workers }: LintSettings,
): Promise<TaskReport[]> {
  const subjects = tasks.flatMap((task) => task.subjects);
  const fixed = fix ? await fixFiles(session, subjects, { workers }) : undefined;
  const state = fix ? await writeState(session, { files: subjects.map(({ path }) => path) }, 'fix') : undefined;
  const unfixed = [...(fixed?.failures ?? []), ...(state?.failures ?? [])];
  const writtenBy = groupBy([...(fixed?.written ?? []), ...(state?.written ?? [])], (file) => ownerOf(file, tasks));
  // The report tells what has moved since the state before this run.
  const results = await openSession({ ...session, overlay: state?.replaced }).check(subjects, { workers });
  const linted = new Set<string | undefined>(subjects.map((subject) => subject.path));
  let next = 0;
  return tasks.map((task) => {
    const { subjects: own, skipped, failures } = task;
    const ownUnfixed = unfixed.filter(({ file }) => !linted.has(file) || own.some(({ path }) => path === file));
    const parts = partsOf(results.slice(next, (next += own.length)));
    const report = buildReport(parts, { skipped, failures: distinctFailures([...failures, ...ownUnfixed]) });
    const written = writtenBy.get(task);
    return written ? { ...report, written } : report;
  });
}

/** A fix may change a file that no task lints, such as a script or the target of a link. */
function ownerOf(file: string, tasks: readonly TaskPlan[]): TaskPlan | undefined {
  const around = tasks.filter(({ folder }) => isWithin(file, folder)).sort((a, b) => b.folder.length - a.folder.length);
  return around[0] ?? tasks[0];
}

import {
  buildReport,
  distinctFailures,
  failuresOf,
  fixFiles,
  openSession,
  partsOf,
  writeState,
  type OpenOptions,
  type PoolOptions,
  type Report,
} from '@agentlint/api';
import type { TaskPlan } from '../plan/types';

export interface LintSettings extends PoolOptions {
  readonly session: OpenOptions;
  readonly fix: boolean;
}

/** Lints the tasks' files in one session and one pool. Never throws: a crash is a failure of the task that caused it. */
export async function lintTasks(tasks: readonly TaskPlan[], settings: LintSettings): Promise<Report[]> {
  try {
    return await lintTogether(tasks, settings);
  } catch (error) {
    if (tasks.length === 1) return [buildReport({ failures: failuresOf(error) })];
    const half = tasks.length >> 1;
    return [...(await lintTasks(tasks.slice(0, half), settings)), ...(await lintTasks(tasks.slice(half), settings))];
  }
}

async function lintTogether(tasks: readonly TaskPlan[], { session, fix, workers }: LintSettings): Promise<Report[]> {
  const subjects = tasks.flatMap((task) => task.subjects);
  const unfixed = fix ? [...(await fixFiles(session, subjects, { workers })).failures] : [];
  const state = fix ? await writeState(session, { files: subjects.map(({ path }) => path) }, 'fix') : undefined;
  unfixed.push(...(state?.failures ?? []));
  // The report tells what has moved since the state before this run.
  const results = await openSession({ ...session, overlay: state?.replaced }).check(subjects, { workers });
  const linted = new Set<string | undefined>(subjects.map((subject) => subject.path));
  let next = 0;
  return tasks.map(({ subjects: own, skipped, failures }) => {
    const ownUnfixed = unfixed.filter(({ file }) => !linted.has(file) || own.some(({ path }) => path === file));
    const parts = partsOf(results.slice(next, (next += own.length)));
    return buildReport(parts, { skipped, failures: distinctFailures([...failures, ...ownUnfixed]) });
  });
}

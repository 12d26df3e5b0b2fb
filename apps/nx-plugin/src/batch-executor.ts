import { join } from 'node:path';
import type { ExecutorContext, TaskGraph } from '@nx/devkit';
import { startStandby } from '@agentlint/thread';
import type { ExecutorOptions } from './options';
import type { BatchResult } from './run/batch';

/** A guess made before the plan is read. A wrong one costs time, and changes no result. */
const MANY_TASKS = 300;

/** All tasks in one process and one pool. Results are yielded: returned as one object, Nx would not show them. */
export default async function* lintBatch(
  { tasks }: TaskGraph,
  options: Readonly<Record<string, ExecutorOptions>>,
  _overrides: ExecutorOptions,
  context: ExecutorContext,
): AsyncGenerator<BatchResult> {
  const requests = Object.values(tasks).map(({ id, target: { project, target } }) => ({
    id,
    project,
    target,
    options: options[id] ?? {},
  }));
  const isLarge = requests.filter(({ options: { workers = 'auto' } }) => workers === 'auto').length >= MANY_TASKS;
  const standby = isLarge ? startStandby(join(__dirname, 'worker.js')) : undefined;
  yield* (await import('./run/batch')).runBatch(requests, context, standby);
}

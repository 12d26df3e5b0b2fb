import type { ExecutorContext, TaskGraph } from '@nx/devkit';
import { claimProcess } from '@agentlint/api';
import { isNxBefore, nxVersionIn } from './nx-package';
import type { ExecutorOptions } from './options';
import { runTasks, type Outcome } from './run/run-tasks';
import { warningsUnderDaemon } from './run/warnings';
import { writtenUnderDaemon } from './run/written';

interface BatchResult {
  readonly task: string;
  readonly result: { success: boolean; terminalOutput: string; startTime: number; endTime: number };
}

/** All tasks in one process and one pool. Results are yielded: returned as one object, Nx would not show them. */
export default async function* lintBatch(
  { tasks }: TaskGraph,
  options: Readonly<Record<string, ExecutorOptions>>,
  _overrides: ExecutorOptions,
  context: ExecutorContext,
): AsyncGenerator<BatchResult> {
  claimProcess();
  const startTime = Date.now();
  const requests = Object.values(tasks).map(({ id, target: { project, target } }) => ({
    id,
    project,
    target,
    options: options[id] ?? {},
  }));
  const outcomes = await runTasks(requests, context);
  const endTime = Date.now();
  if (isNxBefore(nxVersionIn(context.root), 22, 5)) await print(outcomes);
  for (const { request, success, output } of outcomes) {
    yield { task: request.id, result: { success, terminalOutput: output, startTime, endTime } };
  }
  process.stdout.write(writtenUnderDaemon(outcomes, context) + warningsUnderDaemon(outcomes, context));
}

/** An older Nx shows what a batch's task said only when it replays it from the cache. */
function print(outcomes: readonly Outcome[]): Promise<unknown> {
  const text = outcomes.map(({ request, output }) => output && `\n> nx run ${request.id}\n\n${output}`).join('');
  return new Promise((written) => process.stdout.write(text, written));
}

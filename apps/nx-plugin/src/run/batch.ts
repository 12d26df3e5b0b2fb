import type { ExecutorContext } from '@nx/devkit';
import { adoptPool, claimProcess } from '@agentlint/api';
import type { Pool } from '@agentlint/thread';
import { isNxBefore, nxVersionIn } from '../nx-package';
import { runTasks, type Outcome, type Request } from './run-tasks';
import { warningsUnderDaemon } from './warnings';
import { writtenUnderDaemon } from './written';

export interface BatchResult {
  readonly task: string;
  readonly result: { success: boolean; terminalOutput: string; startTime: number; endTime: number };
}

/** In a process that Nx started for these tasks alone. */
export async function* runBatch(
  requests: readonly Request[],
  context: ExecutorContext,
  standby: Pool | undefined,
): AsyncGenerator<BatchResult> {
  claimProcess();
  if (standby) adoptPool(standby);
  const startTime = Date.now();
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

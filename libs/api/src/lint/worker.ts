import { parentPort } from 'node:worker_threads';
import {
  collectGarbageOf,
  openSession,
  setCompilerFlags,
  workOn,
  type Assignment,
  type SessionOptions,
} from '@agentlint/api';

/** The entry of a piscina thread. Its task lasts until it is stopped, so that any exit is a failure. */
export default async function checkChunks({ job, compilerFlags }: Assignment<SessionOptions>): Promise<never> {
  setCompilerFlags(compilerFlags);
  await workOn(job, openSession(job.options), (finished) => {
    // oxlint-disable-next-line unicorn/require-post-message-target-origin -- a port has no origin
    parentPort?.postMessage(finished);
    collectGarbageOf(finished[1], compilerFlags);
  });
  return new Promise(() => {});
}

// The entry of a thread that checks files. It listens until it is stopped, so that any exit is a failure.
import { parentPort } from 'node:worker_threads';
import { openSession, setCompilerFlags, workOn, type Assignment, type SessionOptions } from '@agentlint/api';

parentPort?.on('message', ({ job, compilerFlags }: Assignment<SessionOptions>) => {
  setCompilerFlags(compilerFlags);
  // oxlint-disable-next-line unicorn/require-post-message-target-origin -- a port has no origin
  void workOn(job, openSession(job.options), (finished) => parentPort?.postMessage(finished));
});

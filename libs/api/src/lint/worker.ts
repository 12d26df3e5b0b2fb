// The entry of a thread that checks files.
import { parentPort, workerData } from 'node:worker_threads';
import { openSession, setCompilerFlags, workOn, type Assignment, type SessionOptions } from '@agentlint/api';

const { job, compilerFlags } = workerData as Assignment<SessionOptions>;
const session = openSession(job.options);
setCompilerFlags(compilerFlags);
// The thread stays until it is stopped, so that any exit is a failure.
parentPort?.ref();
// oxlint-disable-next-line unicorn/require-post-message-target-origin -- a port has no origin
void workOn(job, session, (finished) => parentPort?.postMessage(finished));

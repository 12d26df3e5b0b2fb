// The entry of a thread that carries a watch on, with its own copy of the custom rules.
import { parentPort, workerData } from 'node:worker_threads';
import { failuresOf, watchUntilStale, type WatchJob, type WatchMessage } from '@agentlint/api';

const { options, cause } = workerData as WatchJob;
const send = (message: WatchMessage): void => parentPort?.postMessage(message);

watchUntilStale(options, { onUpdate: (update) => send({ update }) }, cause).then(
  (stale) => send({ stale }),
  (error: unknown) => send({ failures: failuresOf(error) }),
);

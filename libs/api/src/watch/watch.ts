import { join } from 'node:path';
import { InputError, type Failure } from '@agentlint/engine';
import { lazy } from '@agentlint/syntax';
import { watchUntilStale, type WatchedOptions, type WatchHandlers, type WatchUpdate } from './loop';

const threads = lazy(() => require('node:worker_threads') as typeof import('node:worker_threads'));

export interface WatchOptions extends WatchedOptions, WatchHandlers {}

export interface WatchJob {
  readonly options: WatchedOptions;
  readonly cause: readonly string[];
}

export type WatchMessage =
  | { readonly update: WatchUpdate }
  | { readonly stale: readonly string[] | undefined }
  | { readonly failures: readonly Failure[] };

/** Lints, then relints what each change concerns, until the signal. Only a mistake in the options, or a folder that cannot be watched, rejects. */
export async function watch({ onUpdate, signal, onProgress, ...options }: WatchOptions): Promise<void> {
  let cause = await watchUntilStale({ ...options, onProgress }, { onUpdate, signal });
  // Node loads an ES module once for each thread, so every edit of one takes a new thread.
  while (cause && !signal?.aborted) cause = await onNewThread({ options, cause }, { onUpdate, signal });
}

async function onNewThread(job: WatchJob, { onUpdate, signal }: WatchHandlers): Promise<readonly string[] | undefined> {
  const worker = new (threads().Worker)(join(__dirname, 'watch-worker.js'), { workerData: job });
  const stop = (): void => void worker.terminate();
  signal?.addEventListener('abort', stop);
  try {
    return await new Promise((settle, reject) => {
      worker.on('error', reject).on('exit', () => settle(undefined));
      worker.on('message', (message: WatchMessage) => {
        if ('stale' in message) return settle(message.stale);
        if ('failures' in message) return reject(new InputError(...message.failures));
        try {
          onUpdate(message.update);
        } catch (error) {
          reject(error);
        }
      });
    });
  } finally {
    signal?.removeEventListener('abort', stop);
    await worker.terminate();
  }
}

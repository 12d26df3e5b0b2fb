import { lazy } from '@agentlint/syntax';
import { causeOf, InputError } from './failure';
import type { FileResult } from './finding';
import type { Subject } from './kind';

const piscina = lazy(() => require('piscina') as typeof import('piscina'));
const os = lazy(() => require('node:os') as typeof import('node:os'));

/** Neighbouring files share folders and references, so they go to one thread together. */
const CHUNK_SIZE = 64;
/** A thread must load and warm up its own copy of everything, which fewer files than this do not pay for. */
const FILES_PER_THREAD = 4000;
const MOST_AUTOMATIC_THREADS = 7;
const PROGRESS_INTERVAL_MS = 100;
const [CLAIMED, DONE] = [0, 1];

export interface PoolOptions {
  /** `auto` starts threads when the work pays for them; 0 starts none. */
  readonly workers?: 'auto' | number;
  onProgress?(done: number, total: number): void;
}

/** What every thread gets. Each takes the next chunk when it is free, so none waits for another. */
export interface Job<O = unknown> {
  readonly options: O;
  readonly subjects: readonly Subject[];
  /** In shared memory: chunks claimed, and files done. */
  readonly counters: Int32Array;
}

/** Results by chunk number. */
export type Chunks = [number, FileResult[]][];
export type CheckChunk = (subjects: readonly Subject[]) => Promise<FileResult[]>;

export async function workOn({ subjects, counters }: Job, check: CheckChunk, between?: () => Promise<void>): Promise<Chunks> {
  const chunks: Chunks = [];
  for (;;) {
    const number = Atomics.add(counters, CLAIMED, 1);
    const chunk = subjects.slice(number * CHUNK_SIZE, (number + 1) * CHUNK_SIZE);
    if (chunk.length === 0) return chunks;
    chunks.push([number, await check(chunk)]);
    Atomics.add(counters, DONE, chunk.length);
    await between?.();
  }
}

/** The results come in the order of the subjects, whichever thread made them. */
export async function fanOut<O>(
  work: { readonly options: O; readonly subjects: readonly Subject[]; readonly workerFile: string; readonly check: CheckChunk },
  { workers = 'auto', onProgress }: PoolOptions,
): Promise<FileResult[]> {
  const { options, subjects, workerFile, check } = work;
  const job: Job<O> = { options, subjects, counters: new Int32Array(new SharedArrayBuffer(8)) };
  const threads = workers === 'auto' ? automaticThreads(subjects.length) : Math.min(workers, Math.ceil(subjects.length / CHUNK_SIZE));
  const progress = onProgress && setInterval(() => onProgress(Atomics.load(job.counters, DONE), subjects.length), PROGRESS_INTERVAL_MS);
  try {
    const pooled = threads > 0 ? onThreads(job, workerFile, threads) : undefined;
    // This thread works beside an automatic pool, pausing so that the pool's messages get through.
    const between = pooled || progress ? (): Promise<void> => new Promise((resume) => setImmediate(resume)) : undefined;
    const own = workers === 'auto' || threads === 0 ? workOn(job, check, between) : undefined;
    const chunks = (await Promise.all([own ?? [], pooled ?? []])).flat();
    return chunks.sort(([a], [b]) => a - b).flatMap(([, results]) => results);
  } finally {
    clearInterval(progress);
  }
}

function automaticThreads(files: number): number {
  if (files < FILES_PER_THREAD) return 0;
  return Math.min(os().availableParallelism() - 1, Math.floor(files / FILES_PER_THREAD), MOST_AUTOMATIC_THREADS);
}

async function onThreads(job: Job, filename: string, threads: number): Promise<Chunks> {
  const pool = new (piscina().Piscina)({ filename, minThreads: threads, maxThreads: threads, recordTiming: false });
  try {
    return (await Promise.all(Array.from({ length: threads }, () => pool.run(job) as Promise<Chunks>))).flat();
  } catch (error) {
    throw new InputError({ message: `a worker thread failed: ${causeOf(error)}. '--workers 0' lints without threads.` });
  } finally {
    void pool.destroy();
  }
}

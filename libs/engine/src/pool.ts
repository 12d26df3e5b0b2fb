import { lazy } from '@agentlint/syntax';
import { causeOf, InputError } from './failure';
import type { FileResult } from './finding';
import type { Subject } from './kind';

const piscina = lazy(() => require('piscina') as typeof import('piscina'));
const os = lazy(() => require('node:os') as typeof import('node:os'));

/** A thread must load and warm up its own copy of everything, which fewer files than this do not pay for. */
const FILES_PER_THREAD = 4000;
/** V8 compiles and collects on the second core, so there a thread only pays on a run long enough to outlast that. */
const FILES_FOR_TWO_CORES = 16_000;
const MOST_AUTOMATIC_THREADS = 7;
const PROGRESS_INTERVAL_MS = 100;
const [CLAIMED, DONE] = [0, 1];

export interface PoolOptions {
  /** `auto` starts threads when the work pays for them; 0 starts none. */
  readonly workers?: 'auto' | number;
  onProgress?(done: number, total: number): void;
}

export interface Work<O> {
  readonly options: O;
  readonly subjects: readonly Subject[];
  /** The index of each chunk's first subject. */
  readonly starts: readonly number[];
}

/** What every thread gets. Each takes the next chunk when it is free, so none waits for another. */
export interface Job<O = unknown> extends Work<O> {
  /** In shared memory: chunks claimed, and files done. */
  readonly counters: Int32Array;
}

/** Results by chunk number. */
export type Chunks = [number, FileResult[]][];
export type CheckChunk = (subjects: readonly Subject[]) => Promise<FileResult[]>;

export async function workOn(
  { subjects, starts, counters }: Job,
  check: CheckChunk,
  between?: () => Promise<void>,
): Promise<Chunks> {
  const chunks: Chunks = [];
  for (;;) {
    const number = Atomics.add(counters, CLAIMED, 1);
    if (number >= starts.length) return chunks;
    const chunk = subjects.slice(starts[number], starts[number + 1]);
    chunks.push([number, await check(chunk)]);
    Atomics.add(counters, DONE, chunk.length);
    await between?.();
  }
}

/** The results come in the order of the subjects, whichever thread made them. */
export async function fanOut<O>(
  work: Work<O>,
  workerFile: string,
  check: CheckChunk,
  { workers = 'auto', onProgress }: PoolOptions,
): Promise<FileResult[]> {
  const job: Job<O> = { ...work, counters: new Int32Array(new SharedArrayBuffer(8)) };
  const threads = workers === 'auto' ? automaticThreads(work) : Math.min(workers, work.starts.length);
  const tell = (): void => onProgress?.(Atomics.load(job.counters, DONE), work.subjects.length);
  const progress = onProgress && setInterval(tell, PROGRESS_INTERVAL_MS);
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

function automaticThreads({ subjects, starts }: Work<unknown>): number {
  const worthwhile = Math.min(
    Math.floor(subjects.length / FILES_PER_THREAD),
    starts.length - 1,
    MOST_AUTOMATIC_THREADS,
  );
  if (worthwhile <= 0) return 0;
  const cores = os().availableParallelism();
  return cores === 2 && subjects.length < FILES_FOR_TWO_CORES ? 0 : Math.min(worthwhile, cores - 1);
}

async function onThreads(job: Job, filename: string, threads: number): Promise<Chunks> {
  const pool = new (piscina().Piscina)({ filename, minThreads: threads, maxThreads: threads, recordTiming: false });
  try {
    return (await Promise.all(Array.from({ length: threads }, () => pool.run(job) as Promise<Chunks>))).flat();
  } catch (error) {
    throw new InputError({
      message: `a worker thread failed: ${causeOf(error)}. '--workers 0' lints without threads.`,
    });
  } finally {
    void pool.destroy();
  }
}

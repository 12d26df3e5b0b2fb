import { lazy } from '@agentlint/syntax';
import { compilerFlagsFor, loadAheadOf, mayTuneCompiler } from './compiler';
import { causeOf, InputError } from './failure';
import { collectGarbageOf } from './garbage';
import { progressOf, workOn, type Checked, type Finished, type ThreadSession, type Job, type Progress } from './job';
import { startThread, type Assignment, type Pool } from './thread';

const cores = lazy(() => (require('node:os') as typeof import('node:os')).availableParallelism());

/** A thread must load and warm up its own copy of everything, which fewer files than this do not pay for. */
const FILES_PER_THREAD = 3000;
/** Left alone, V8 compiles on the second core, so there a thread only pays on a run long enough to outlast that. */
const FILES_FOR_TWO_BUSY_CORES = 16_000;
/** One that has loaded already joins without waiting for an estimate of the files. */
const CHUNKS_FOR_LOADED_THREAD = 6;
const MOST_AUTOMATIC_THREADS = 7;
const PROGRESS_INTERVAL_MS = 100;

export interface PoolOptions {
  /** `auto` starts threads when the work pays for them; 0 starts none. */
  readonly workers?: 'auto' | number;
  /** In a large tree `total` is an estimate until the last folder has been searched. */
  onProgress?(done: number, total: number): void;
}

let standby: Pool | undefined;

/** Takes over a pool whose one thread already loads the worker's file. The next job uses it or stops it. */
export function adoptPool(pool: Pool): void {
  standby = pool;
}

function takeStandby(): Pool | undefined {
  const pool = standby;
  standby = undefined;
  return pool;
}

/** The outcomes come in the order of the chunks, whichever thread made them. */
export async function fanOut(
  job: Job,
  workerFile: string | undefined,
  session: ThreadSession,
  { workers = 'auto', onProgress }: PoolOptions,
): Promise<Checked[]> {
  const outcomes = new Map<number, Checked>();
  const collect = ([chunk, outcome]: Finished): void => void outcomes.set(chunk, outcome);
  const threads = new WorkerThreads(job, workerFile, collect);
  const progress = progressOf(job);
  const tell = (): void => {
    const { done, total } = progress();
    if (total > 0) onProgress?.(done, total);
  };
  const timer = onProgress && setInterval(tell, PROGRESS_INTERVAL_MS);
  // This thread works beside automatic ones, pausing so that their results get through.
  const pause = (): Promise<void> | undefined => {
    if (workers === 'auto') threads.growTo(automaticThreads(progress()));
    return threads.started || timer ? new Promise((resume) => setImmediate(resume)) : undefined;
  };
  const finish = (finished: Finished): void => {
    collect(finished);
    collectGarbageOf(finished[1], threads.compilerFlags);
  };
  try {
    if (workers !== 'auto') threads.growTo(Math.min(workers, job.chunks.length));
    else if (standby && job.chunks.length >= CHUNKS_FOR_LOADED_THREAD) threads.growTo(1);
    if (workers === 'auto' || !threads.started) await workOn(job, session, finish, pause);
    // A thread that came too late to get a chunk is not waited for.
    while (outcomes.size < job.chunks.length) await threads.nextResult();
    return [...outcomes].sort(([a], [b]) => a - b).map(([, outcome]) => outcome);
  } finally {
    clearInterval(timer);
    threads.stop();
  }
}

function automaticThreads({ done, total, freeChunks }: Progress): number {
  const worthwhile = Math.min(Math.floor((total - done) / FILES_PER_THREAD), freeChunks, MOST_AUTOMATIC_THREADS);
  if (worthwhile <= 0 || (cores() === 2 && !mayTuneCompiler() && total - done < FILES_FOR_TWO_BUSY_CORES)) return 0;
  return Math.min(worthwhile, cores() - 1);
}

/**
 * The threads for one job. Each has a pool of its own: a pool hands a task to its first thread at once, but to a later
 * one only after it has loaded, by when this thread is busy.
 */
class WorkerThreads {
  compilerFlags: readonly string[] = [];
  private readonly pools: Pool[] = [];
  private failure: InputError | undefined;
  private wake: (() => void) | undefined;

  constructor(
    private readonly job: Job,
    private readonly filename: string | undefined,
    private readonly collect: (finished: Finished) => void,
  ) {}

  get started(): boolean {
    return this.pools.length > 0;
  }

  growTo(threads: number): void {
    const { job, filename } = this;
    if (threads <= this.pools.length || filename === undefined) return;
    this.compilerFlags = compilerFlagsFor(threads + 1, cores());
    loadAheadOf(this.compilerFlags);
    const assignment: Assignment<unknown> = { job, compilerFlags: this.compilerFlags };
    while (this.pools.length < threads) {
      const pool = takeStandby() ?? startThread(filename);
      pool.on('message', this.receive).on('error', this.fail);
      pool.run(assignment).catch(this.fail);
      this.pools.push(pool);
    }
  }

  /** Throws once a thread has failed. */
  async nextResult(): Promise<void> {
    if (this.failure) throw this.failure;
    await new Promise<void>((wake) => (this.wake = wake));
  }

  stop(): void {
    for (const pool of [...this.pools, takeStandby()]) void pool?.destroy();
  }

  private readonly receive = (finished: Finished): void => {
    this.collect(finished);
    this.wake?.();
  };

  private readonly fail = (error: unknown): void => {
    const message = `a worker thread failed: ${causeOf(error)}. '--workers 0' lints without threads.`;
    this.failure ??= new InputError({ message });
    this.wake?.();
  };
}

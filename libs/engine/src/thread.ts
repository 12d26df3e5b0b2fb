// Imports nothing at run time, so that a program can start a thread before it loads the engine.
import type { Finished, Job } from './job';

/** The one task that a thread gets. It sends a message for each chunk that it has `Finished`. */
export interface Assignment<O> {
  readonly job: Job<O>;
  readonly compilerFlags: readonly string[];
}

/** What is used of a `Piscina`, whose own types the published declarations must not need. */
export interface Pool {
  on(event: 'message', listener: (finished: Finished) => void): this;
  on(event: 'error', listener: (error: Error) => void): this;
  run(assignment: Assignment<unknown>): Promise<unknown>;
  destroy(): Promise<void>;
}

/** Half the usual room for new objects is a little faster, and spares each thread memory. */
const resourceLimits = { maxYoungGenerationSizeMb: 24 };

/** A pool of one thread, which starts to load the worker's file at once. */
export function startThread(filename: string): Pool {
  const { Piscina } = require('piscina') as typeof import('piscina');
  return new Piscina({ filename, minThreads: 1, maxThreads: 1, recordTiming: false, resourceLimits });
}

/**
 * A thread takes as long to load the engine as its program does, so one that is likely to be wanted is started first,
 * and handed to `adoptPool`. Undefined where it would have no core of its own.
 */
export function startStandby(filename: string): Pool | undefined {
  if ((require('node:os') as typeof import('node:os')).availableParallelism() < 2) return undefined;
  // Until it has work, its failure costs nothing.
  return startThread(filename).on('error', () => {});
}

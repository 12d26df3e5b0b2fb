import type { Chunk } from './chunks';
import type { Discovery, Skipped } from './discovery/walk';
import type { Failure } from './failure';
import type { FileResult } from './finding';
import type { Subject } from './kind';

/** What came of a chunk, or of several. */
export interface Checked {
  readonly results: readonly FileResult[];
  /** Of the search. Each result has its own. */
  readonly skipped: readonly Skipped[];
  readonly failures: readonly Failure[];
  /** Found in such numbers that they are better shared out again. */
  readonly unchecked: readonly Subject[];
}

/** What a thread asks of its own session. */
export interface ThreadSession {
  searchHere(folders: readonly string[]): Discovery;
  checkHere(subjects: readonly Subject[]): Promise<FileResult[]>;
}

export type Finished = [chunk: number, outcome: Checked];

/** What every thread gets. Each takes the next chunk when it is free, so none waits for another. */
export interface Job<O = unknown> {
  readonly options: O;
  readonly chunks: readonly Chunk[];
  /** In shared memory. */
  readonly counters: Int32Array;
}

const [CHUNKS_CLAIMED, FILES_DONE, FOLDERS_SEARCHED, FILES_FOUND, FILES_PUT_OFF] = [0, 1, 2, 3, 4];
const MOST_FOUND_FOR_ONE_THREAD = 2000;

export function jobOf<O>(options: O, chunks: readonly Chunk[]): Job<O> {
  return { options, chunks, counters: new Int32Array(new SharedArrayBuffer(5 * Int32Array.BYTES_PER_ELEMENT)) };
}

/** `pause` is called for each chunk, once its files are known. */
export async function workOn(
  { chunks, counters }: Job,
  session: ThreadSession,
  hand: (finished: Finished) => void,
  pause?: () => unknown,
): Promise<void> {
  for (;;) {
    const number = Atomics.add(counters, CHUNKS_CLAIMED, 1);
    const chunk = chunks[number];
    if (!chunk) return;
    const { subjects, skipped, failures } = session.searchHere(chunk.folders);
    const [own, unchecked] = subjects.length > MOST_FOUND_FOR_ONE_THREAD ? [[], subjects] : [subjects, []];
    Atomics.add(counters, FILES_FOUND, own.length);
    Atomics.add(counters, FILES_PUT_OFF, unchecked.length);
    Atomics.add(counters, FOLDERS_SEARCHED, chunk.folders.length);
    await pause?.();
    const results = await session.checkHere([...chunk.subjects, ...own]);
    hand([number, { results, skipped, failures, unchecked }]);
    Atomics.add(counters, FILES_DONE, results.length);
  }
}

export interface Progress {
  readonly done: number;
  /** Folders that no thread has searched yet are taken to hold as many files as the others did. */
  readonly total: number;
  readonly freeChunks: number;
}

/** Returns a way to ask how far all threads have come. */
export function progressOf({ chunks, counters }: Job): () => Progress {
  const known = chunks.reduce((sum, chunk) => sum + chunk.subjects.length, 0);
  const folders = chunks.reduce((sum, chunk) => sum + chunk.folders.length, 0);
  return () => {
    const done = Atomics.load(counters, FILES_DONE);
    const searched = Math.max(1, Atomics.load(counters, FOLDERS_SEARCHED));
    const inFolders = Math.round((Atomics.load(counters, FILES_FOUND) * folders) / searched);
    return {
      done,
      total: known + inFolders + Atomics.load(counters, FILES_PUT_OFF),
      freeChunks: chunks.length - Atomics.load(counters, CHUNKS_CLAIMED),
    };
  };
}

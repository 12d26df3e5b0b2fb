import { fileChunks, folderChunks, type Chunk } from './chunks';
import type { TopSearch } from './discovery/finder';
import type { FileResult } from './finding';
import { jobOf, type Checked, type ThreadSession } from './job';
import type { FileKind, Subject } from './kind';
import { fanOut, type PoolOptions } from './pool';

export type CheckedTree = Omit<Checked, 'unchecked'>;

/** Cuts a session's work into chunks, and puts together what the threads made of them. */
export class Scheduler {
  constructor(
    private readonly session: ThreadSession,
    private readonly kinds: ReadonlyMap<string, FileKind>,
    private readonly worker: { readonly file: string | undefined; readonly options: unknown },
  ) {}

  async checkFiles(subjects: readonly Subject[], pool: PoolOptions): Promise<FileResult[]> {
    return (await this.shareOut(fileChunks(subjects, this.kinds), pool)).flatMap(({ results }) => results);
  }

  async checkTree({ found, folders }: TopSearch, { workers, onProgress }: PoolOptions): Promise<CheckedTree> {
    const chunks = [...folderChunks(folders), ...fileChunks(found.subjects, this.kinds)];
    const parts = await this.shareOut(chunks, { workers, onProgress });
    const results = parts.flatMap((part) => part.results);
    const unchecked = parts.flatMap((part) => part.unchecked);
    const late = await this.checkFiles(unchecked, {
      workers,
      onProgress: onProgress && ((done, total) => onProgress(results.length + done, results.length + total)),
    });
    return {
      results: results.concat(late),
      skipped: [found, ...parts].flatMap((part) => part.skipped),
      failures: [found, ...parts].flatMap((part) => part.failures),
    };
  }

  private shareOut(chunks: readonly Chunk[], pool: PoolOptions): Promise<Checked[]> {
    return fanOut(jobOf(this.worker.options, chunks), this.worker.file, this.session, pool);
  }
}

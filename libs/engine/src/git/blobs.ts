import { extname } from 'node:path';
import { MAX_FILE_BYTES } from '@agentlint/syntax';
import { InputError } from '../failure';
import { groupBy } from '../groups';
import type { GitFolders } from './folders';
import { readObjects, readSmallObjects } from './objects';
import { runGit } from './run';

export interface Blob {
  readonly path: string;
  readonly id: string;
}

/** Stands for content that is past the limit, and so is never looked at. */
export const pastLimit = (): Buffer => Buffer.allocUnsafe(MAX_FILE_BYTES + 1);

const GROWTH = 4;

/** The contents of a repository's files. Starting git costs more than reading a hundred, so they are read in batches. */
export class Blobs {
  private readonly contents = new Map<string, Buffer>();
  private readonly misses = new Map<string, number>();
  private byExtension: Map<string, Blob[]> | undefined;

  constructor(
    private readonly folders: GitFolders,
    /** Mostly in git's order. */
    private readonly all: readonly Blob[],
  ) {}

  load(ids: readonly string[]): void {
    const wanted = [...new Set(ids)].filter((id) => !this.contents.has(id));
    if (wanted.length === 0) return;
    const contents = readSmallObjects(this.folders, wanted, MAX_FILE_BYTES) ?? this.readWithinLimit(wanted);
    for (const [id, content] of contents) this.contents.set(id, content);
  }

  /** Asks for the sizes first, which starts git once more. */
  private readWithinLimit(ids: readonly string[]): Map<string, Buffer> {
    const sizes = runGit(this.folders, ['cat-file', '--batch-check', '--buffer'], `${ids.join('\n')}\n`);
    const large = new Map<string, Buffer>();
    const small: string[] = [];
    for (const line of String(sizes?.stdout).split('\n')) {
      const [id = '', type, size] = line.split(' ');
      if (type !== 'blob') continue;
      if (Number(size) > MAX_FILE_BYTES) large.set(id, pastLimit());
      else small.push(id);
    }
    return new Map([...large, ...readObjects(this.folders, small)]);
  }

  read({ path, id }: Blob): Buffer {
    if (!this.contents.has(id)) this.load([id, ...this.likelyAfter(path)]);
    const content = this.contents.get(id);
    if (content) return content;
    const message = "git has not fetched this file's content. Clone without --filter, or run 'git backfill'.";
    throw new InputError({ file: path, message });
  }

  /** Each miss reads further ahead among the files of that type. */
  private likelyAfter(path: string): string[] {
    const extension = extname(path);
    const misses = this.misses.get(extension) ?? 0;
    this.misses.set(extension, misses + 1);
    if (misses === 0) return [];
    this.byExtension ??= groupBy(this.all, (blob) => extname(blob.path));
    return (this.byExtension.get(extension) ?? [])
      .filter((blob) => blob.path > path && !this.contents.has(blob.id))
      .slice(0, GROWTH ** misses)
      .map(({ id }) => id);
  }
}

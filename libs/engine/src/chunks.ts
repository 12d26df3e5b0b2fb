import type { FileKind, Subject } from './kind';
import { isWithin } from './paths';

/** Neighbouring files share folders and references, so they go to one thread together. */
const FILES_PER_CHUNK = 128;
const FOLDERS_PER_CHUNK = 16;

/** What a thread takes at a time: files to check, or folders to search and then check. */
export interface Chunk {
  readonly subjects: readonly Subject[];
  readonly folders: readonly string[];
}

/** Cuts sorted subjects. Files that are judged as a whole stay in one chunk, or each thread would read them all. */
export function fileChunks(subjects: readonly Subject[], kinds: ReadonlyMap<string, FileKind>): Chunk[] {
  const starts: number[] = [];
  let whole: string | undefined;
  let due = 0;
  subjects.forEach(({ path, roles }, index) => {
    if (whole !== undefined && isWithin(path, whole)) return;
    whole = roles.find((role) => kinds.get(role.kind)?.staysWithRoot)?.root;
    if (index < due) return;
    starts.push(index);
    due = index + FILES_PER_CHUNK;
  });
  return starts.map((start, index) => ({ subjects: subjects.slice(start, starts[index + 1]), folders: [] }));
}

export function folderChunks(folders: readonly string[]): Chunk[] {
  return Array.from({ length: Math.ceil(folders.length / FOLDERS_PER_CHUNK) }, (_, index) => ({
    subjects: [],
    folders: folders.slice(index * FOLDERS_PER_CHUNK, (index + 1) * FOLDERS_PER_CHUNK),
  }));
}

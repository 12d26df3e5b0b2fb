import type { FileKind, Subject } from './kind';
import { isWithin } from './paths';

/** Neighbouring files share folders and references, so they go to one thread together. */
const FILES_PER_CHUNK = 256;
/** The garbage of so many projects fits in a thread's room for new objects. */
const [FEWEST_FOLDERS, MOST_FOLDERS] = [4, 26];
/** Of the folders that are left. */
const LARGEST_SHARE = 1 / 3;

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

/** A large chunk is checked faster. The last ones are small, so that the threads end together. */
export function folderChunks(folders: readonly string[]): Chunk[] {
  const chunks: Chunk[] = [];
  for (let start = 0; start < folders.length;) {
    const share = Math.ceil((folders.length - start) * LARGEST_SHARE);
    const end = start + Math.min(MOST_FOLDERS, Math.max(FEWEST_FOLDERS, share));
    chunks.push({ subjects: [], folders: folders.slice(start, end) });
    start = end;
  }
  return chunks;
}

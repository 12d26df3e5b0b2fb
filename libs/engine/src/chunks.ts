import type { FileKind, Subject } from './kind';
import { isWithin } from './paths';

/** Neighbouring files share folders and references, so they go to one thread together. */
const CHUNK_SIZE = 128;

/** Where each chunk of the sorted subjects starts. Files that are judged as a whole stay in one, or each thread would read them all. */
export function chunkStarts(subjects: readonly Subject[], kinds: ReadonlyMap<string, FileKind>): number[] {
  const starts: number[] = [];
  let whole: string | undefined;
  let due = 0;
  subjects.forEach(({ path, roles }, index) => {
    if (whole !== undefined && isWithin(path, whole)) return;
    whole = roles.find((role) => kinds.get(role.kind)?.staysWithRoot)?.root;
    if (index < due) return;
    starts.push(index);
    due = index + CHUNK_SIZE;
  });
  return starts;
}

/** Like `map`, but takes one kind after another: they run the same rules, whose code then stays in the processor's caches. */
export function mapByKind<T>(subjects: readonly Subject[], work: (subject: Subject) => T): T[] {
  const byKind = new Map<string | undefined, number[]>();
  subjects.forEach(({ roles: [role] }, index) => {
    const indexes = byKind.get(role?.kind);
    if (indexes) indexes.push(index);
    else byKind.set(role?.kind, [index]);
  });
  const results: T[] = [];
  results.length = subjects.length;
  for (const indexes of byKind.values()) for (const index of indexes) results[index] = work(subjects[index] as Subject);
  return results;
}

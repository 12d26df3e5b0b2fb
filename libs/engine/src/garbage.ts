import type { Checked } from './job';

export const EXPOSE_COLLECTOR = '--expose-gc';
/** Fewer leave too little garbage to be worth a collection of their own. */
const FEWEST_FILES = 100;

let collect: ((options: { readonly type: 'minor' }) => void) | undefined;

/**
 * Collecting new objects costs as much as those that are still alive. After a chunk hardly any is, so it takes about
 * half the time that it would inside the next one.
 */
export function collectGarbageOf({ results }: Checked, flags: readonly string[]): void {
  if (results.length < FEWEST_FILES || !flags.includes(EXPOSE_COLLECTOR)) return;
  // Only a context that is made after some thread has set the flag has the function.
  collect ??= (require('node:vm') as typeof import('node:vm')).runInNewContext('globalThis.gc') as typeof collect;
  collect?.({ type: 'minor' });
}

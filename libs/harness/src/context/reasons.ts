import { maskSecrets, quote } from '@agentlint/syntax';
import type { Load } from './loading';

/** Text from a user's file, fit to be shown. */
export function shown(text: string): string {
  return quote(maskSecrets(text));
}

export function forFiles(globs: readonly string[]): Load {
  return { when: 'on-demand', reason: `for files that match ${shown(globs.join(', '))}` };
}

export const BY_DESCRIPTION: Load = { when: 'on-demand', reason: 'when the model picks it by its description' };
export const BY_HAND: Load = { when: 'on-demand', reason: 'only when someone attaches it' };

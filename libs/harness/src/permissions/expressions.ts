import { InputError } from '@agentlint/engine';
import { lazy, quote } from '@agentlint/syntax';

const vm = lazy(() => require('node:vm') as typeof import('node:vm'));

const MOST_MILLISECONDS = 1000;

/** Runs a user's expression, which may take exponential time. Throws where it takes too long. */
export function matchesInTime(pattern: RegExp, text: string): boolean {
  try {
    return vm().runInNewContext('pattern.test(text)', { pattern, text }, { timeout: MOST_MILLISECONDS }) === true;
  } catch {
    throw new InputError({ message: `The regular expression ${quote(pattern.source)} timed out. Simplify it.` });
  }
}

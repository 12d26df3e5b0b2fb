import { rangeOf, type Range } from '@agentlint/syntax';
import type { Consequence } from '../fact';

/** A mistake and what it costs. Where that is one entry, the range holds all of the entry. */
export interface Loss extends Consequence, Range {}

/** Nothing where the mistake costs no more than its own value. */
export function lossAt(range: Range, consequence: Consequence | undefined): Loss[] {
  return consequence && consequence.cost !== 'value-ignored' ? [{ ...consequence, ...rangeOf(range) }] : [];
}

export const losesFile = ({ cost }: Consequence): boolean => cost === 'file-dropped' || cost === 'tool-stops';

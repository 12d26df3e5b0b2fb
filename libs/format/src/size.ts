import { figure } from '@agentlint/syntax';
import { Refusal } from './facts';

// Prettier and markdownlint need kilobytes for each node, so their limits are far below the linter's.
const MOST_CHARACTERS = 500_000;
const MOST_MARKS = 50_000;
const MOST_ALIGNED = 2_000_000;
/** A line end or an ASCII punctuation mark. A rule of dashes counts once. */
const MARK = /-+|[\n!-/:-@[-`{-~]/g;

const refusal = (most: number, what: string): Refusal =>
  new Refusal(`it is over the formatter's limit of ${figure(most)} ${what}`);

/** Throws a `Refusal` for a file that the formatters could not hold in a heap of 512 MB. */
export function refuseIfTooLarge(text: string): void {
  if (text.length > MOST_CHARACTERS) throw refusal(MOST_CHARACTERS, 'characters');
  if (alignedSizeOf(text) > MOST_ALIGNED) throw refusal(MOST_ALIGNED, 'characters in aligned tables');
}

/** The same for what they are given at one time. */
export function refuseIfTooManyMarks(text: string): void {
  if ((text.match(MARK)?.length ?? 0) > MOST_MARKS) throw refusal(MOST_MARKS, 'lines and punctuation marks');
}

/** One wide cell pads every row of its table. */
function alignedSizeOf(text: string): number {
  let total = 0;
  for (const block of text.split(/\n[ \t\r]*\n/)) {
    if (!/\|[ :]*-|-[ :]*\|/.test(block)) continue;
    const rows = block.split('\n');
    const widths: number[] = [];
    for (const row of rows) row.split('|').forEach((cell, at) => (widths[at] = Math.max(widths[at] ?? 0, cell.length)));
    total += rows.length * widths.reduce((sum, width) => sum + width + ' | '.length, 0);
  }
  return total;
}

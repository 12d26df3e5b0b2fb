import type { Problem } from '@agentlint/engine';
import { rangeOf, type NumberNode } from '@agentlint/syntax';

export type TimeUnit = 'seconds' | 'milliseconds';

/** A timeout that only makes sense in the other unit. Whole minutes, such as 1800 or 3600 seconds, are believable. */
export function wrongUnit(timeout: NumberNode, unit: TimeUnit, tool: string): Problem | undefined {
  const { value } = timeout;
  const inSeconds = unit === 'seconds';
  const suspect = inSeconds
    ? value >= 1000 && (value % 1000 === 0 || value % 60 !== 0)
    : value > 0 && value < 1000 && (value <= 300 || value % 60 === 0);
  if (!suspect) return undefined;
  const meant = inSeconds ? Math.ceil(value / 1000) : value * 1000;
  const effect = inSeconds ? `${value} is ${durationOf(value)}` : `it gives up after ${value} ms`;
  return {
    ...rangeOf(timeout),
    message: `${tool} reads this timeout in ${unit}, so ${effect}`,
    help: `For ${inSeconds ? meant : value} seconds, write ${meant}.`,
    fix: { title: `Change to ${meant}`, edits: [{ ...rangeOf(timeout), text: String(meant) }], only: 'manual' },
  };
}

function durationOf(seconds: number): string {
  return seconds < 7200 ? `${Math.floor(seconds / 60)} minutes` : `about ${Math.round(seconds / 3600)} hours`;
}

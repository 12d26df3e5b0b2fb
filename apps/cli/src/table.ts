import { plain, plainLine } from '@agentlint/api';

/** A longer cell pushes its own row along, and not every row. */
const WIDEST_COLUMN = 60;

/** Rows of text in aligned columns, each safe to print. */
export function table(rows: readonly (readonly string[])[], indent = ''): string {
  const safe = rows.map((row) => row.map((cell, index) => (index === 0 ? plainLine(cell) : plain(cell))));
  const widths: number[] = [];
  for (const row of safe) {
    row.forEach((cell, index) => (widths[index] = Math.min(WIDEST_COLUMN, Math.max(widths[index] ?? 0, cell.length))));
  }
  const aligned = safe.map((row) => row.map((cell, index) => cell.padEnd(widths[index] ?? 0)).join('  '));
  return aligned.map((line) => `${indent}${line.trimEnd()}\n`).join('');
}

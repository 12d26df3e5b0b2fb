import fs from 'node:fs';
import { join } from 'node:path';
import { BAD_EDITS, titleOf, type BadEdit } from './edits';

export interface Entry {
  readonly digest: string;
  readonly version: string;
  /** What the tool gave its hooks, without the fields that differ between runs. */
  readonly event: object;
  /** What our hook answered to that, when the record was made. */
  readonly answer: object;
  /** Our lines in the request that followed the edit. */
  readonly heard: readonly string[];
}

const FILE = join(__dirname, '../record/feedback.json');

const read = (): Record<string, Entry> =>
  fs.existsSync(FILE) ? (JSON.parse(fs.readFileSync(FILE, 'utf8')) as Record<string, Entry>) : {};

export const recorded = (edit: BadEdit): Entry | undefined => read()[titleOf(edit)];

/** Drops the entries of edits that no longer exist. */
export function record(edit: BadEdit, entry: Entry): void {
  const entries = { ...read(), [titleOf(edit)]: entry };
  const kept = BAD_EDITS.map(titleOf).map((title) => [title, entries[title]]);
  fs.writeFileSync(FILE, `${JSON.stringify(Object.fromEntries(kept), null, 2)}\n`);
}

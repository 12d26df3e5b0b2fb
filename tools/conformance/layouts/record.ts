import fs from 'node:fs';
import { dirname, join } from 'node:path';
import type { Sent } from './sent';
import { nameOf, STARTS, type Start } from './starts';

export interface Entry extends Sent {
  readonly digest: string;
}

const fileOf = ({ tool, version }: Start): string => join(__dirname, '../record/layouts', tool, `${version}.json`);

const read = (file: string): Record<string, Entry> =>
  fs.existsSync(file) ? (JSON.parse(fs.readFileSync(file, 'utf8')) as Record<string, Entry>) : {};

export const recorded = (start: Start): Entry | undefined => read(fileOf(start))[nameOf(start)];

/** Drops the entries of starts that no longer exist. */
export function record(start: Start, entry: Entry): void {
  const file = fileOf(start);
  const entries = { ...read(file), [nameOf(start)]: entry };
  const names = STARTS.filter((one) => fileOf(one) === file).map(nameOf);
  fs.mkdirSync(dirname(file), { recursive: true });
  fs.writeFileSync(
    file,
    `${JSON.stringify(Object.fromEntries(names.map((name) => [name, entries[name]])), null, 2)}\n`,
  );
}

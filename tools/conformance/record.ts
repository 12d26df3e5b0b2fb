import fs from 'node:fs';
import { dirname, join } from 'node:path';
import { compareText } from '@agentlint/api';
import fastGlob from 'fast-glob';
import type { Comparison } from './compare';
import { costsOf, isObservable, type Named } from './suite';

const FOLDER = join(__dirname, 'record');

export interface Entry extends Comparison {
  readonly rule: string;
  /** Of the trees, options and watches that were run. */
  readonly digest: string;
}

type Entries = Readonly<Record<string, Entry>>;

const fileOf = ({ group, tool }: Named, version: string): string => join(FOLDER, group, `${tool}-${version}.json`);

const read = (file: string): Entries =>
  fs.existsSync(file) ? (JSON.parse(fs.readFileSync(file, 'utf8')) as Entries) : {};

function write(file: string, entries: [string, Entry][]): void {
  if (entries.length === 0) return fs.rmSync(file);
  const sorted = Object.fromEntries(entries.toSorted(([a], [b]) => compareText(a, b)));
  fs.mkdirSync(dirname(file), { recursive: true });
  fs.writeFileSync(file, `${JSON.stringify(sorted, null, 2)}\n`);
}

export const recorded = (scenario: Named, version: string): Entry | undefined =>
  read(fileOf(scenario, version))[scenario.name];

export function record(scenario: Named, version: string, entry: Entry): void {
  const file = fileOf(scenario, version);
  write(file, Object.entries({ ...read(file), [scenario.name]: entry }));
}

/** The entries that no scenario asks for any more. */
export function leftovers(scenarios: readonly Named[]): { file: string; name: string }[] {
  const wanted = new Set(
    scenarios.filter(isObservable).flatMap((one) => costsOf(one).map(([version]) => fileOf(one, version) + one.name)),
  );
  return fastGlob
    .sync('*/*.json', { cwd: FOLDER, absolute: true })
    .flatMap((file) => Object.keys(read(file)).map((name) => ({ file, name })))
    .filter(({ file, name }) => !wanted.has(file + name));
}

export function removeLeftovers(scenarios: readonly Named[]): void {
  for (const { file, name } of leftovers(scenarios)) {
    const kept = Object.entries(read(file)).filter(([other]) => other !== name);
    write(file, kept);
  }
}

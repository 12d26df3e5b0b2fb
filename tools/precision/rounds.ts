import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { format, resolveConfig } from 'prettier';
import type { Figures } from './figures';

export const VERDICTS = ['worth-fixing', 'harmless', 'false'] as const;
export type Verdict = (typeof VERDICTS)[number];

/** One verdict on some findings of one rule. */
export interface Judgement {
  readonly rule: string;
  readonly verdict: Verdict;
  readonly reason: string;
  /** Each as `file:line:column`. */
  readonly at: string[];
}

export interface Repository {
  /** As `owner/name` on GitHub. */
  readonly name: string;
  readonly commit: string;
  judgements?: Judgement[];
}

export interface Round {
  readonly note: string;
  /** By rule, from before any rule was changed to suit these repositories. */
  firstMeasured?: Record<string, Figures>;
  readonly repositories: readonly Repository[];
}

const FOLDER = join(import.meta.dirname, 'rounds');
const fileOf = (name: string): string => join(FOLDER, `${name}.json`);

export function roundNames(): string[] {
  return readdirSync(FOLDER)
    .map((file) => basename(file, '.json'))
    .sort((a, b) => a.localeCompare(b, 'en', { numeric: true }));
}

export function readRound(name: string): Round {
  return JSON.parse(readFileSync(fileOf(name), 'utf8')) as Round;
}

export async function writeRound(name: string, round: Round): Promise<void> {
  const filepath = fileOf(name);
  writeFileSync(filepath, await format(JSON.stringify(round), { ...(await resolveConfig(filepath)), filepath }));
}

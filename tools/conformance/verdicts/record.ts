import fs from 'node:fs';
import { join } from 'node:path';
import type { Files, RULES } from './rules';

export type Tested = keyof typeof RULES;

/** `refused` is asked or denied, where a tool does not say which. `unmatched` is the word of a tool's own checker. */
export const OUTCOMES = { r: 'ran', a: 'asked', d: 'denied', x: 'refused', u: 'unmatched' } as const;
export type Letter = keyof typeof OUTCOMES;

/** The same calls under several sets of rules. Each outcome is a letter, in the order of the calls. */
export interface Round {
  readonly seed: number;
  readonly version: string;
  /** Where the tool was started. */
  readonly folder: string;
  readonly calls: readonly string[];
  /** With no rules, which is what `default` stands for. */
  readonly unruled: string;
  readonly runs: readonly { readonly files: Files; readonly outcomes: string }[];
}

const fileOf = (tool: Tested): string => join(__dirname, '../record', `verdicts-${tool}.jsonl`);

export function recordedRounds(tool: Tested): Round[] {
  const lines = fs.existsSync(fileOf(tool)) ? fs.readFileSync(fileOf(tool), 'utf8').trim().split('\n') : [];
  return lines.map((line) => JSON.parse(line) as Round);
}

/** It replaces the round with that seed. */
export function recordRound(tool: Tested, round: Round): void {
  const rounds = [...recordedRounds(tool).filter(({ seed }) => seed !== round.seed), round];
  const lines = rounds.sort((a, b) => a.seed - b.seed).map((one) => `${JSON.stringify(one)}\n`);
  fs.writeFileSync(fileOf(tool), lines.join(''));
}

import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { maskSecrets } from '@agentlint/syntax';
import { placeOf, type Finding } from './replay';
import { VERDICTS, type Repository } from './rounds';

export interface Unjudged {
  readonly repository: Repository;
  readonly folder: string;
  readonly finding: Finding;
}

const REACH = 140;

/** The finding under its number, and its line with `context` lines on either side. */
export function describe({ repository, folder, finding }: Unjudged, number: number, context: number): string {
  const { severity, rule, message, help = '', file, line, column } = finding;
  const first = Math.max(1, line - context);
  // A broken link has a finding and no text.
  const path = join(folder, file);
  const source = maskSecrets(existsSync(path) ? readFileSync(path, 'utf8') : '')
    .split(/\r?\n/)
    .slice(first - 1, line + context)
    .map((text, index) =>
      first + index === line
        ? `  > ${text.slice(Math.max(0, column - REACH), column + REACH)}`
        : `  | ${text.slice(0, REACH)}`,
    );
  const title = `${number} ${repository.name} ${placeOf(finding)} ${severity} ${rule}`;
  return [title, `  ${message}. ${help}`, ...(rule === 'security/secret' ? [] : source)].join('\n');
}

/** Adds verdicts that are written one a line, as in `1-3,7 worth-fixing The file has moved.` */
export function judge(unjudged: readonly Unjudged[], verdicts: string): void {
  const open = new Map(unjudged.map((one, index) => [index + 1, one]));
  for (const line of verdicts.split(/\r?\n/).filter((one) => one.trim())) {
    const [, numbers, word, reason] = /^(\d+(?:[-,]\d+)*) (\S+) (.+)$/.exec(line.trim()) ?? [];
    const verdict = VERDICTS.find((one) => one === word);
    if (!numbers || !verdict || !reason) throw new Error(`Expected NUMBERS ${VERDICTS.join('|')} REASON: ${line}`);
    for (const number of numbers.split(',').flatMap(expand)) {
      const { repository, finding } = open.get(number) ?? {};
      if (!repository || !finding) throw new Error(`There is no unjudged finding ${number}: ${line}`);
      open.delete(number);
      const { rule } = finding;
      const judgements = (repository.judgements ??= []);
      const same = judgements.find((one) => one.rule === rule && one.verdict === verdict && one.reason === reason);
      if (same) same.at.push(placeOf(finding));
      else judgements.push({ rule, verdict, reason, at: [placeOf(finding)] });
    }
  }
}

function expand(range: string): number[] {
  const [first = 0, last = first] = range.split('-').map(Number);
  return Array.from({ length: last - first + 1 }, (_, index) => first + index);
}

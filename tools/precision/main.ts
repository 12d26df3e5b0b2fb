import { readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { Command } from 'commander';
import { checkoutOf, lint, realFile } from './checkouts';
import { figuresByRule, tableOf, totalOf } from './figures';
import { describe, judge, type Unjudged } from './judging';
import { placeOf, replay, type Replay } from './replay';
import { readRound, roundNames, writeRound } from './rounds';

interface Flags {
  readonly round?: string;
  readonly clone?: boolean;
  readonly command: string;
  readonly unjudged?: boolean;
  readonly context: number;
  readonly judge?: string;
  readonly record?: boolean;
}

async function measure(name: string, checkouts: string, flags: Flags): Promise<void> {
  const round = readRound(name);
  if (flags.record && round.firstMeasured) throw new Error(`Round ${name} has its first figures already.`);
  const linted = round.repositories.map((repository) => {
    const folder = checkoutOf(repository, checkouts, flags.clone === true);
    return { repository, folder, findings: lint(folder, resolve(flags.command)) };
  });
  const replayOf = ({ repository, folder, findings }: (typeof linted)[number]): Replay =>
    replay(findings, repository.judgements ?? [], (file) => realFile(folder, file));
  const unjudged = (): Unjudged[] =>
    linted.flatMap((one) => replayOf(one).findings.flatMap((finding) => (finding.verdict ? [] : { ...one, finding })));

  if (flags.judge !== undefined) {
    judge(unjudged(), readFileSync(flags.judge, 'utf8'));
    await writeRound(name, round);
  }
  const byRule = figuresByRule(linted.map(replayOf));
  const now = totalOf(byRule);
  if (flags.record) {
    if (now.unjudged) throw new Error(`Round ${name} has ${now.unjudged} findings to judge first.`);
    await writeRound(name, { note: round.note, firstMeasured: byRule, repositories: round.repositories });
  }

  const first = round.firstMeasured && totalOf(round.firstMeasured);
  console.log(`Round ${name}: ${linted.length} repositories. ${round.note}\n`);
  console.log(`${tableOf({ ...byRule, 'All rules': now, ...(first && { 'As first measured': first }) })}\n`);
  for (const one of linted) {
    for (const lost of replayOf(one).lost) console.log(`lost ${one.repository.name} ${placeOf(lost)} ${lost.rule}`);
  }
  if (flags.unjudged) unjudged().forEach((one, index) => console.log(describe(one, index + 1, flags.context)));
  if (now.unjudged || now.falseErrors || (now.worthFixing ?? 0) < (first?.worthFixing ?? 0)) process.exitCode = 1;
}

const program = new Command('precision')
  .description('Lints public repositories, and counts the findings by the verdicts in tools/precision/rounds.')
  .argument('<checkouts>', 'a folder that holds each repository as OWNER+NAME')
  .option('--round <name>', 'only this round')
  .option('--clone', 'fetch the repositories that are not there from GitHub')
  .option('--command <file>', 'the build to measure', join(import.meta.dirname, '../../dist/cli.js'))
  .option('--unjudged', 'number and print the findings that have no verdict')
  .option('--context <lines>', 'with this many lines around each', Number, 0)
  .option('--judge <file>', 'add verdicts by those numbers, one a line: 1-3,7 worth-fixing The file has moved.')
  .option('--record', "keep these figures as the round's first")
  .action(async (checkouts: string, flags: Flags) => {
    if (flags.round === undefined && (flags.judge || flags.record)) throw new Error('Name the round with --round.');
    for (const name of flags.round ? [flags.round] : roundNames()) await measure(name, resolve(checkouts), flags);
  });

program.parseAsync().catch((error: Error) => program.error(error.message, { exitCode: 2 }));

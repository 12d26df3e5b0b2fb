import {
  counted,
  didYouMean,
  diff,
  EFFECTS,
  formatReview,
  REVIEW_FORMATS,
  TOOL_NAMES,
  type DiffReport,
  type Effect,
  type ReviewFormat,
} from '@agentlint/api';
import { InvalidArgumentError, type Command } from 'commander';
import { addFormatFlags, commaSeparated } from '../flags';
import { colorOn, notify, type Io } from '../io';
import { writeOutput } from '../present';

const MOST_NAMED = 20;

interface DiffFlags {
  readonly base?: string;
  readonly head?: string;
  readonly format: ReviewFormat;
  readonly output?: string;
  readonly failOn?: Effect[];
  readonly maxAddedTokens?: number;
}

export function define(command: Command, io: Io): void {
  addFormatFlags(command, REVIEW_FORMATS)
    .option('--base <ref>', "compare with this one's merge base (default: NX_BASE, nx.json's defaultBase, main)")
    .option('--head <ref>', 'the branch to review (default: the working tree)')
    .option('--fail-on <effects>', `exit 1 for a change with one of these: ${EFFECTS.join(', ')}`, effectList)
    .option('--max-added-tokens <count>', 'exit 1 where a tool starts with more new tokens than this', tokenLimit)
    .option('-o, --output <file>', 'write to this file')
    .showHelpAfterError("Usage: agentlint diff --base REF --head REF. 'agentlint diff --help' has every option.")
    .action(async (flags: DiffFlags) => {
      const { head, format, output } = flags;
      const report = await diff({ cwd: io.cwd, base: flags.base ?? (io.env.NX_BASE || undefined), head });
      const color = output === undefined && colorOn(io, io.stdout);
      const text = formatReview(report, format, { names: TOOL_NAMES, color });
      if (output === undefined) io.stdout.write(text);
      else writeOutput(io, output, text);
      const reasons = reasonsToFail(report, flags);
      for (const reason of reasons) notify(io, reason);
      if (reasons.length > 0 && output !== undefined) notify(io, `The whole review is in ${output}.`);
      io.exitCode = reasons.length > 0 ? 1 : 0;
    });
}

function reasonsToFail(report: DiffReport, flags: DiffFlags): string[] {
  return [...failingChanges(report, flags), ...excessTokens(report, flags)];
}

function failingChanges({ changes }: DiffReport, { failOn = [], format, output }: DiffFlags): string[] {
  const failing = changes.filter(({ effect }) => failOn.includes(effect));
  if (failing.length === 0) return [];
  const headline = `--fail-on ${failOn.join()} finds ${counted(failing.length, 'change')}`;
  // These two formats have just put the same rows in the log.
  if (output === undefined && (format === 'text' || format === 'github')) return [`${headline}.`];
  const rows = failing
    .slice(0, MOST_NAMED)
    .map(({ file, line, effect, summary }) => `  ${file}:${line}: ${effect}: ${summary}`);
  return [
    `${headline}:`,
    ...rows,
    ...(failing.length > rows.length ? [`  and ${failing.length - rows.length} more`] : []),
  ];
}

function excessTokens({ tokens }: DiffReport, { maxAddedTokens = Infinity }: DiffFlags): string[] {
  const [largest] = tokens.map((one) => ({ ...one, added: one.after - one.before })).sort((a, b) => b.added - a.added);
  if (!largest || largest.added <= maxAddedTokens) return [];
  const where = `${TOOL_NAMES[largest.platform]} in ${largest.directory}`;
  return [`${where} gains ${counted(largest.added, 'token')}, and --max-added-tokens allows ${maxAddedTokens}.`];
}

function effectList(value: string, earlier?: readonly Effect[]): Effect[] {
  return commaSeparated(value, earlier).map((name) => {
    const effect = EFFECTS.find((one) => one === name);
    if (!effect) throw new InvalidArgumentError(didYouMean(name, EFFECTS) ?? `Choose from ${EFFECTS.join(', ')}.`);
    return effect;
  });
}

function tokenLimit(value: string): number {
  if (!/^\d+$/.test(value)) throw new InvalidArgumentError('Give a whole number.');
  return Number(value);
}

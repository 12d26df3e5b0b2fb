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
      io.exitCode = reasons.length > 0 ? 1 : 0;
    });
}

function reasonsToFail(
  { changes, tokens }: DiffReport,
  { failOn = [], maxAddedTokens = Infinity }: DiffFlags,
): string[] {
  const failing = changes.filter(({ effect }) => failOn.includes(effect)).length;
  const [largest] = tokens.map((one) => ({ ...one, added: one.after - one.before })).sort((a, b) => b.added - a.added);
  const reasons = failing > 0 ? [`--fail-on ${failOn.join()} finds ${counted(failing, 'change')}.`] : [];
  if (!largest || largest.added <= maxAddedTokens) return reasons;
  const where = `${TOOL_NAMES[largest.platform]} in ${largest.directory}`;
  return [
    ...reasons,
    `${where} gains ${counted(largest.added, 'token')}, and --max-added-tokens allows ${maxAddedTokens}.`,
  ];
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

// Finds a command whose name follows its options, as in `agentlint --format json diff`.
import { Command, Option, type ParseOptionsResult } from 'commander';
import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { CHECK, SUBCOMMANDS, type Subcommand } from './commands';
import type { Io } from './io';

type OptionsOf = (subcommand: Subcommand) => Promise<readonly Option[]>;

/** Where the command's name is among the arguments, or -1 when they are all for a lint run. */
export async function lateCommandIndex(args: readonly string[], io: Io, optionsOf: OptionsOf): Promise<number> {
  const lintOptions = await optionsOf(CHECK);
  for (const [index, word] of args.entries()) {
    if (word === '--') break;
    const subcommand = SUBCOMMANDS.find(({ name }) => name === word);
    if (!subcommand) continue;
    const upToName = args.slice(0, index + 1);
    const asLint = split(upToName, lintOptions);
    if (asLint.operands.length > 0) {
      // A lint run takes the same words, so a file or folder of that name wins.
      return isOnlyOperand(word, asLint) && !existsSync(resolve(io.cwd, word)) ? index : -1;
    }
    if (asLint.unknown.length === 0) continue;
    if (isOnlyOperand(word, split(upToName, [...(await optionsOf(subcommand)), ...lintOptions]))) return index;
  }
  return -1;
}

const isOnlyOperand = (word: string, { operands, unknown }: ParseOptionsResult): boolean =>
  operands.length === 1 && operands[0] === word && unknown.length === 0;

/** Tells options and their values from the other words. The values are judged later, by the command that runs. */
function split(args: string[], options: readonly Option[]): ParseOptionsResult {
  const parser = new Command();
  for (const { flags, long, short } of options) {
    const isTaken = parser.options.some((one) => one.long === long || (short !== undefined && one.short === short));
    if (!isTaken) parser.addOption(new Option(flags));
  }
  return parser.parseOptions(args);
}

import { parseArgs } from 'node:util';
import type { Preset } from '@agentlint/engine';

/** What the hook can tell from Nx's arguments. It is not told the tasks, nor their options. */
export interface CommandLine {
  /** Every argument, split at `=`, `:` and `,`. */
  readonly words: ReadonlySet<string>;
  readonly presets: readonly Preset[];
  readonly isAffected: boolean;
  /** The patterns given to `--exclude`. */
  readonly excluded: readonly string[];
}

export function commandLineOf(argv: readonly string[]): CommandLine {
  const words = new Set(argv.flatMap((argument) => argument.split(/[=:,]/)));
  if (argv.includes('--prod')) words.add('production');
  const options = { exclude: { type: 'string', multiple: true } } as const;
  const { values } = parseArgs({ args: [...argv], options, strict: false });
  return {
    words,
    presets: (['strict', 'recommended'] as const).filter((one) => words.has('--preset') && words.has(one)),
    isAffected: argv.includes('affected'),
    excluded: (values.exclude ?? []).flatMap((list) => (typeof list === 'string' ? list.split(/[, ]/) : [])),
  };
}

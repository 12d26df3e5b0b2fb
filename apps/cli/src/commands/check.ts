import {
  formatDiff,
  formatWritten,
  idlePackHints,
  InputError,
  lint,
  nearestName,
  type LintOptions,
} from '@agentlint/api';
import { Option, type Command } from 'commander';
import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { addReportFlags, addRunFlags, type ReportFlags, type RunFlags } from '../flags';
import { colorOn, notify, type Io } from '../io';
import { lintOptionsOf } from '../lint-options';
import { present } from '../present';
import { withProgress } from '../progress';

interface CheckFlags extends RunFlags, ReportFlags {
  readonly fix?: boolean;
  readonly fixAggressive?: boolean;
  readonly fixDryRun?: boolean;
  readonly writeState?: boolean;
  readonly watch?: boolean;
}

export function define(command: Command, io: Io, subcommands: readonly string[]): void {
  addRunFlags(addReportFlags(command))
    .argument('[path...]', 'files or folders; a named file is linted even when ignored')
    .option('--fix', 'apply the fixes that have one safe answer')
    .option('--fix-aggressive', 'also apply the fixes that may lose text or start a command')
    .option('--fix-dry-run', 'print the fixes as a diff and write nothing')
    .addOption(new Option('--write-state', "update the packs' state files").conflicts('fixDryRun'))
    .addOption(
      new Option('-w, --watch', 'relint what each change concerns').conflicts([
        'fix',
        'fixAggressive',
        'fixDryRun',
        'writeState',
      ]),
    )
    .addOption(new Option('--full', 'changes nothing: every finding is always listed'))
    .action(async (paths: string[], flags: CheckFlags) => {
      refuseMistypedCommand(io, paths[0], subcommands);
      const options = { ...(await lintOptionsOf(io, paths, flags)), ...writeOptions(flags) };
      if (flags.watch) return (await import('../watching')).watchAndPresent(io, options, flags);
      const report = await withProgress(io, (onProgress) => lint({ ...options, onProgress }));
      if (flags.fixDryRun) showDiff(io, report.diff, flags);
      present(io, report, flags);
      for (const hint of idlePackHints(report, options)) notify(io, hint);
      if (!flags.fixDryRun && report.written?.length) io.stderr.write(formatWritten(report.written));
      else if (flags.writeState)
        notify(
          io,
          `No state was written${report.summary.errors > 0 && !report.failures ? ': header state waits for a run without errors' : ''}.`,
        );
    });
}

function writeOptions({ fix, fixAggressive, fixDryRun, writeState }: CheckFlags): LintOptions {
  const level = fixAggressive ? 'aggressive' : fix || fixDryRun ? 'safe' : undefined;
  return { fix: level, dryRun: fixDryRun, writeState };
}

/** `agentlint rulez` would otherwise complain only of a missing path. */
function refuseMistypedCommand(io: Io, path: string | undefined, names: readonly string[]): void {
  if (path === undefined || !/^[a-z]+$/i.test(path) || existsSync(resolve(io.cwd, path))) return;
  const meant = names.includes(path) ? path : nearestName(path, names);
  const hint = meant ? `Did you mean 'agentlint ${meant}'?` : "'agentlint --help' lists the commands.";
  throw new InputError({ message: `The path '${path}' does not exist. ${hint}` });
}

/** JSON carries the diff itself, and the other formats for machines have no place for it. */
function showDiff(io: Io, diff: string | undefined, { format, output }: CheckFlags): void {
  if (!diff) return notify(io, 'Nothing to fix.');
  if (format === 'json' && output === undefined) return;
  const stream = format === 'text' || output !== undefined ? io.stdout : io.stderr;
  stream.write(`${formatDiff(diff, { color: colorOn(io, stream) })}\n`);
}

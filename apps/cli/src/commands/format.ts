import { counted, formatDiff, formatFiles, placeOf, plainLine, type FormatResult } from '@agentlint/api';
import { Option, type Command } from 'commander';
import type { ScopeFlags } from '../flags';
import { colorOn, notify, printFailures, type Io } from '../io';
import { withProgress } from '../progress';

interface Flags extends Omit<ScopeFlags, 'preset'> {
  readonly check?: boolean;
  readonly fixDryRun?: boolean;
  readonly verbose?: boolean;
}

export function define(command: Command, io: Io): void {
  command
    .argument('[path...]', 'files or folders')
    .option('--check', 'write nothing, and exit 1 when a file would change')
    .addOption(new Option('--fix-dry-run', 'write nothing, and print the changes as a diff').conflicts('check'))
    .option('-c, --config <file>', "use this file as the workspace's config")
    .option('--local', 'also format ignored personal files, such as CLAUDE.local.md')
    .option('--respect-ignores', 'skip an ignored file even when it is named, as by a git hook')
    .option('--verbose', 'also list the files that are skipped, and why')
    .action(async (paths: string[], { check, fixDryRun, verbose, ...scope }: Flags) => {
      const mode = check ? 'check' : fixDryRun ? 'diff' : 'write';
      const result = await withProgress(io, (onProgress) =>
        formatFiles({ ...scope, cwd: io.cwd, paths, mode, onProgress }),
      );
      const { changed, leftAlone, skipped, remarks, notices, failures, diffs } = result;
      const verb = mode === 'write' ? 'formatted' : 'would change';
      const lines = [
        ...(fixDryRun ? [] : changed.map((file) => `${file}: ${verb}`)),
        ...(verbose ? skipped.map(({ file, reason }) => `${file}: skipped: ${reason}`) : []),
        ...leftAlone.map((one) => `${placeOf(one)}: ${one.severity}: left alone: ${one.message}`),
        ...remarks.map((one) => `${placeOf(one)}: ${one.severity}: ${one.message}`),
        summaryOf(result, verb),
      ];
      if (fixDryRun) io.stdout.write(formatDiff(diffs.join(''), { color: colorOn(io, io.stdout) }));
      // Beside a diff the rest goes to standard error, so that the diff can be piped.
      (fixDryRun ? io.stderr : io.stdout).write(lines.map((line) => `${plainLine(line)}\n`).join(''));
      for (const notice of notices) notify(io, notice);
      printFailures(io, failures);
      const hasError = [...leftAlone, ...remarks].some(({ severity }) => severity === 'error');
      io.exitCode = failures.length > 0 ? 2 : Number(hasError || (mode === 'check' && changed.length > 0));
    });
}

function summaryOf({ changed, unchanged, leftAlone, skipped, scripts }: FormatResult, verb: string): string {
  const parts = [
    `${counted(changed.length, 'file')} ${verb}`,
    `${unchanged.length} unchanged`,
    leftAlone.length > 0 && `${leftAlone.length} left alone`,
    skipped.length > 0 && `${skipped.length} skipped`,
    scripts.length > 0 && `${counted(scripts.length, 'script')} checked by ShellCheck`,
  ];
  return parts.filter(Boolean).join(', ');
}

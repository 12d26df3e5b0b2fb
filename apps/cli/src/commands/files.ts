import { counted, formatJson, listFiles, type Report } from '@agentlint/api';
import type { Command } from 'commander';
import { addFormatFlags, addScopeFlags, type ListFlags, type ScopeFlags } from '../flags';
import { printFailures, type Io } from '../io';
import { lintOptionsOf } from '../lint-options';
import { table } from '../table';

export function define(command: Command, io: Io): void {
  addScopeFlags(addFormatFlags(command))
    .argument('[path...]', 'files or folders')
    .action(async (paths: string[], flags: ScopeFlags & ListFlags) => {
      const report = await listFiles(await lintOptionsOf(io, paths, flags));
      const { version, files, skipped, failures } = report;
      io.stdout.write(flags.format === 'json' ? formatJson({ version, files, skipped, failures }) : listing(report));
      printFailures(io, failures);
      io.exitCode = failures?.length ? 2 : 0;
    });
}

function listing({ files, skipped }: Report): string {
  const rows = [
    ...files.map(({ file, kind }) => [file, kind]),
    ...skipped.map(({ file, reason }) => [file, `skipped: ${reason}`]),
  ];
  if (rows.length === 0) return 'No files to check: found nothing that agentlint lints.\n';
  return `${table(rows)}${counted(files.length, 'file')} checked, ${skipped.length} skipped\n`;
}

import { counted, plain, recordBaseline } from '@agentlint/api';
import type { Command } from 'commander';
import { addRunFlags, type RunFlags } from '../flags';
import { printFailures, type Io } from '../io';
import { lintOptionsOf } from '../lint-options';
import { withProgress } from '../progress';

export function define(command: Command, io: Io): void {
  addRunFlags(command)
    .argument('[path...]', 'files or folders')
    .action(async (paths: string[], flags: RunFlags) => {
      const options = await lintOptionsOf(io, paths, flags);
      const { file, findings, errors, failures } = await withProgress(io, (onProgress) =>
        recordBaseline({ ...options, onProgress }),
      );
      if (failures.length > 0) {
        printFailures(io, [...failures, { message: 'The baseline was not changed, because the run failed.' }]);
        io.exitCode = 2;
        return;
      }
      io.stdout.write(
        `Recorded ${counted(findings, 'finding')} in ${plain(file)}. Commit it; later runs report only new ones.\n`,
      );
      if (errors > 0) io.stdout.write(`That hides ${counted(errors, 'error')}, which the tools still meet.\n`);
    });
}

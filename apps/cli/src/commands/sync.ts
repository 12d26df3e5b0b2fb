import {
  counted,
  diffOfBridges,
  findWorkspace,
  formatDiff,
  planBridges,
  plainLine,
  writeBridges,
  type SyncPlan,
} from '@agentlint/api';
import type { Command } from 'commander';
import { colorOn, printFailures, type Io } from '../io';

interface Flags {
  readonly check?: boolean;
  readonly dryRun?: boolean;
}

export function define(command: Command, io: Io): void {
  command
    .option('--check', 'write nothing, and exit 1 when a bridge is missing')
    .option('--dry-run', 'write nothing, and print the changes as a diff')
    .action(async ({ check, dryRun }: Flags) => {
      const root = findWorkspace(io.cwd);
      const plan = await planBridges(root);
      const writes = !check && !dryRun;
      const failures = writes ? writeBridges(root, plan) : [];
      if (dryRun) io.stdout.write(formatDiff(diffOfBridges(plan), { color: colorOn(io, io.stdout) }));
      const lines = [
        ...plan.steps,
        ...plan.notes.map((line) => `Note: ${line}`),
        ...plan.left.map((line) => `Left alone: ${line}`),
        failures.length > 0 ? `${counted(failures.length, 'file')} could not be written.` : summaryOf(plan, writes),
      ];
      // Beside a diff the rest goes to standard error, so that the diff can be piped.
      (dryRun ? io.stderr : io.stdout).write(lines.map((line) => `${plainLine(line)}\n`).join(''));
      printFailures(io, failures);
      io.exitCode = failures.length > 0 ? 2 : Number(check === true && plan.steps.length > 0);
    });
}

function summaryOf({ steps, left, tools }: SyncPlan, written: boolean): string {
  const bridges = counted(steps.length, 'bridge');
  const done =
    steps.length === 0 ? 'Nothing to add' : written ? `${bridges} added` : `'agentlint sync' would add ${bridges}`;
  return `${done}${left.length > 0 ? `, ${left.length} left alone` : ''}. Tools in use: ${tools.join(', ') || 'none'}.`;
}

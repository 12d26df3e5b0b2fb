import { buildReport, findWorkspace, InputError, withPaths, type ReportParts } from '@agentlint/api';
import { nxRootsIn, readTaskReports } from '@agentlint/nx-command';
import type { Command } from 'commander';
import { addReportFlags, type ReportFlags } from '../flags';
import { displayFrom, notify, type Io } from '../io';
import { present } from '../present';

export function define(command: Command, io: Io): void {
  addReportFlags(command).action(async (flags: ReportFlags) => {
    const reports: ReportParts[] = [];
    for (const root of nxRootsIn(findWorkspace(io.cwd))) {
      const { report, notices } = await readTaskReports(root);
      for (const notice of notices) notify(io, notice);
      if (report) reports.push(withPaths(report, displayFrom(io, root)));
    }
    if (reports.length === 0) {
      throw new InputError({
        message: "There is no report in .agentlint/reports. Run 'nx run-many -t agentlint' first.",
      });
    }
    present(io, buildReport(...reports), flags);
  });
}

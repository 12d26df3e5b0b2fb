import { join } from 'node:path';
import type { PostTasksExecutionContext } from '@nx/devkit';
import type { Report } from '@agentlint/engine';
import { readJson } from './nx-data';
import { REPORTS_FOLDER } from './plan/types';

const PASSED = ['success', 'local-cache', 'local-cache-kept-existing', 'remote-cache'];
/** A task under `quiet` does not count its warnings. */
const COUNTS_WARNINGS = /\b[1-9]\d* warnings?\b/;

/** Nx hides what a passing task prints, cached or not, so its warnings are repeated after the run. */
export async function hiddenWarnings({ workspaceRoot, taskResults }: PostTasksExecutionContext): Promise<string> {
  const reports = Object.values(taskResults)
    .filter(({ status, terminalOutput = '' }) => PASSED.includes(status) && COUNTS_WARNINGS.test(terminalOutput))
    .flatMap(({ task }) => task.outputs.filter((output) => output.startsWith(`${REPORTS_FOLDER}/`)))
    .flatMap((output) => readJson<Report>(join(workspaceRoot, output)) ?? []);
  return reports.length === 0 ? '' : (await import('./run/warnings')).formatWarnings(reports);
}

import { createRequire } from 'node:module';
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

/** Nx ends a plugin's process after its last hook without reading what it printed, but a message always arrives. */
export function printThroughNx(text: string): void {
  try {
    const streaming = createRequire(process.argv[1] ?? __filename)(
      'nx/src/project-graph/plugins/isolation/worker-streaming',
    );
    (streaming as { emitPluginWorkerLog(level: 'warn', message: string): void }).emitPluginWorkerLog('warn', text);
  } catch {
    console.warn(text);
  }
}

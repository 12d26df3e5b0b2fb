import { createRequire } from 'node:module';
import { join } from 'node:path';
import type { PostTasksExecutionContext, TaskResult } from '@nx/devkit';
import { readJson } from './nx-data';
import { REPORTS_FOLDER } from './plan/types';
import type { TaskReport } from './run/task-report';

const PASSED = ['success', 'local-cache', 'local-cache-kept-existing', 'remote-cache'];
/** A task under `quiet` does not count its warnings. */
const COUNTS_WARNINGS = /\b[1-9]\d* warnings?\b/;
const LISTS_WRITTEN = /^Changed [\d,]+ files?:/m;

/** Nx hides what a passing task prints, cached or not, so its warnings and changed files are repeated after the run. */
export async function hiddenOutput({ workspaceRoot, taskResults }: PostTasksExecutionContext): Promise<string> {
  const reportsOf = (results: readonly TaskResult[], sign: RegExp): TaskReport[] =>
    results
      .filter(({ terminalOutput = '' }) => sign.test(terminalOutput))
      .flatMap(({ task }) => task.outputs.filter((output) => output.startsWith(`${REPORTS_FOLDER}/`)))
      .flatMap((output) => readJson<TaskReport>(join(workspaceRoot, output)) ?? []);
  const all = Object.values(taskResults);
  const fixed = reportsOf(all, LISTS_WRITTEN);
  const warned = reportsOf(
    all.filter(({ status }) => PASSED.includes(status)),
    COUNTS_WARNINGS,
  );
  return (
    (fixed.length === 0 ? '' : (await import('./run/written')).formatAllWritten(fixed)) +
    (warned.length === 0 ? '' : (await import('./run/warnings')).formatWarnings(warned))
  );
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

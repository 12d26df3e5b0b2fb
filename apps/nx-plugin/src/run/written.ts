import { join } from 'node:path';
import type { ExecutorContext } from '@nx/devkit';
import { formatWritten } from '@agentlint/api';
import { DAEMON_VARIABLE, EXCLUDED_VARIABLE } from '../environment';
import { readJson } from '../nx-data';
import { INPUTS_PROJECT } from '../own-projects';
import { REPORTS_FOLDER } from '../plan/types';
import type { Outcome } from './run-tasks';
import type { TaskReport } from './task-report';

/** One list of the files that these tasks' fixes changed, or '' if there is none. */
export function formatAllWritten(reports: readonly TaskReport[]): string {
  const files = new Set(reports.flatMap(({ written = [] }) => written));
  return files.size === 0 ? '' : `\nagentlint: ${formatWritten([...files].sort())}`;
}

/** As with warnings, the executor lists them where the hook cannot. */
export function writtenUnderDaemon(outcomes: readonly Outcome[], { root, taskGraph }: ExecutorContext): string {
  if (!process.env[DAEMON_VARIABLE]) return '';
  const isLast = outcomes.some(({ request }) => request.project === INPUTS_PROJECT.name && request.options.fix);
  if (!isLast || process.env[EXCLUDED_VARIABLE])
    return formatAllWritten(outcomes.flatMap(({ report }) => report ?? []));
  return formatAllWritten(
    Object.values(taskGraph?.tasks ?? {})
      .flatMap(({ outputs }) => outputs.filter((output) => output.startsWith(`${REPORTS_FOLDER}/`)))
      .flatMap((output) => readJson<TaskReport>(join(root, output)) ?? []),
  );
}

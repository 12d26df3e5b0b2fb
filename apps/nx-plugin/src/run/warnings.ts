import { join } from 'node:path';
import type { ExecutorContext } from '@nx/devkit';
import { buildReport, counted, formatReport, type Report } from '@agentlint/api';
import { DAEMON_VARIABLE, EXCLUDED_VARIABLE } from '../environment';
import { readJson } from '../nx-data';
import { INPUTS_PROJECT } from '../own-projects';
import { REPORTS_FOLDER } from '../plan/types';
import type { Outcome } from './run-tasks';

const MOST_SHOWN = 10;

/** A short list of the warnings in these reports, or '' if there is none. */
export function formatWarnings(reports: readonly Report[]): string {
  const warnings = buildReport(...reports).findings.filter((finding) => finding.severity === 'warning');
  if (warnings.length === 0) return '';
  const shown = warnings.slice(0, MOST_SHOWN);
  const lines = formatReport(buildReport({ findings: shown })).split('\n', shown.length);
  const rest = warnings.length > shown.length ? [`and ${warnings.length - shown.length} more`] : [];
  const headline = `agentlint: ${counted(warnings.length, 'warning')} in tasks that passed. 'agentlint report' lists every finding.`;
  return ['', headline, ...lines, ...rest, ''].join('\n');
}

/**
 * Under the daemon nothing that a hook prints reaches the terminal, so the executor lists the warnings. The task that
 * comes after all others lists those of the cached tasks too.
 */
export function warningsUnderDaemon(outcomes: readonly Outcome[], { root, taskGraph }: ExecutorContext): string {
  if (!process.env[DAEMON_VARIABLE]) return '';
  const loud = outcomes.filter(({ request }) => !request.options.quiet);
  if (process.env[EXCLUDED_VARIABLE] || !loud.some(({ request }) => request.project === INPUTS_PROJECT.name)) {
    return formatWarnings(loud.flatMap(({ success, report }) => (success && report) || []));
  }
  const silent = new Set(
    outcomes.filter((one) => !one.success || !loud.includes(one)).map(({ request }) => request.id),
  );
  const reports = Object.values(taskGraph?.tasks ?? {})
    .filter(({ id }) => !silent.has(id))
    .flatMap(({ outputs }) => outputs.filter((output) => output.startsWith(`${REPORTS_FOLDER}/`)))
    .flatMap((output) => readJson<Report>(join(root, output)) ?? []);
  return formatWarnings(reports);
}

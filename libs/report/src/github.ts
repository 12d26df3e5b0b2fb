import type { Failure, Finding, Report } from '@agentlint/engine';
import { plain } from './escape';
import type { FormatOptions } from './options';
import { formatSummary } from './summary';
import { placeOf, withHelp } from './words';

const COMMANDS = { error: 'error', warning: 'warning', info: 'notice' } as const;

/** GitHub Actions workflow commands, which become annotations. */
export function formatGithub(report: Report, { quiet }: FormatOptions): string {
  const lines = [...report.findings.map(findingCommand), ...(report.failures ?? []).map(failureCommand)];
  return lines.join('') + formatSummary(report, { quiet });
}

function findingCommand(finding: Finding): string {
  const { file, line, endLine, column, endColumn, rule, severity } = finding;
  // GitHub takes columns only for a range within one line.
  const columns = line === endLine && { col: column, endColumn };
  // The job's log shows only the message, so the place is repeated there.
  const message = `${placeOf(finding)}: ${withHelp(finding)}`;
  return command(COMMANDS[severity], { file, line, endLine, ...columns, title: rule }, message);
}

function failureCommand({ file, line, column, message }: Failure): string {
  return command('error', { file, line, col: column, title: 'agentlint failed' }, message);
}

export function command(
  name: string,
  properties: Record<string, string | number | undefined>,
  message: string,
): string {
  const listed = Object.entries(properties)
    .filter(([, value]) => value !== undefined)
    .map(([key, value]) => `${key}=${plain(String(value).replace(/[%\r\n:,]/g, encodeURIComponent))}`);
  return `::${name} ${listed.join(',')}::${plain(message).replaceAll('%', '%25')}\n`;
}

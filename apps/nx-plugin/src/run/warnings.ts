import { buildReport, counted, formatReport, type Report } from '@agentlint/api';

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

import type { Report } from '@agentlint/engine';
import { formatJson } from './escape';
import { formatGithub } from './github';
import { formatGitlab } from './gitlab';
import { formatJunit } from './junit';
import type { FormatOptions } from './options';
import { formatSarif } from './sarif';
import { formatText } from './text';

export const REPORT_FORMATS = ['text', 'json', 'sarif', 'github', 'gitlab', 'junit'] as const;
export type ReportFormat = (typeof REPORT_FORMATS)[number];

const FORMATTERS: Readonly<Record<ReportFormat, (report: Report, options: FormatOptions) => string>> = {
  text: formatText,
  json: formatJson,
  sarif: formatSarif,
  github: formatGithub,
  gitlab: formatGitlab,
  junit: formatJunit,
};

/** The whole report, ending in a line feed. Text only counts the failures: `formatFailures` lists them. */
export function formatReport(report: Report, format: ReportFormat = 'text', options: FormatOptions = {}): string {
  if (!REPORT_FORMATS.includes(format)) {
    throw new TypeError(`Unknown format '${format}'. The formats are ${REPORT_FORMATS.join(', ')}.`);
  }
  return FORMATTERS[format](options.quiet ? errorsOnly(report) : report, options);
}

function errorsOnly(report: Report): Report {
  const findings = report.findings.filter((finding) => finding.severity === 'error');
  return { ...report, findings, summary: { ...report.summary, warnings: 0, infos: 0 } };
}

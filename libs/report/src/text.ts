import type { Failure, Finding, Report } from '@agentlint/engine';
import { paletteOf, type Palette } from './colors';
import { plain, plainLine } from './escape';
import { codeFrame } from './frame';
import { maskedAsIn } from './masked-lines';
import type { FormatOptions } from './options';
import { formatSummary } from './summary';
import { placeOf } from './words';

const USUAL_COLUMNS = 100;

export function formatText(report: Report, options: FormatOptions): string {
  const palette = paletteOf(options.color);
  const sourceLine = options.sourceLine && maskedAsIn(report.findings, options.sourceLine);
  const findings = report.findings.map((finding) =>
    [headline(finding, palette), ...details(finding, { ...options, sourceLine }, palette), ''].join('\n'),
  );
  return findings.join('') + formatSummary(report, options);
}

/** One line a failure, for standard error. */
export function formatFailures(failures: readonly Failure[], { color }: FormatOptions = {}): string {
  const { error, strong } = paletteOf(color);
  return failures
    .map((failure) => `${strong(plainLine(`${placeOf(failure) || 'agentlint'}:`))} ${error(plain(failure.message))}\n`)
    .join('');
}

function headline(finding: Finding, palette: Palette): string {
  const { severity, rule, alias } = finding;
  // Those who come from toolint know its rules by these codes.
  const message = alias?.startsWith('ATL') ? `${finding.message} (${alias})` : finding.message;
  const place = palette.strong(plainLine(`${placeOf(finding)}:`));
  return `${place} ${palette[severity](`${severity}:`)} ${plain(message)} ${palette.faint(`[${plain(rule)}]`)}`;
}

function details(finding: Finding, { sourceLine, columns }: FormatOptions, palette: Palette): string[] {
  if (!sourceLine) return [];
  const source = sourceLine(finding.file, finding.line);
  return [
    ...(source?.trim() ? codeFrame(finding, source, columns || USUAL_COLUMNS, palette) : []),
    ...(finding.help ? [`  ${palette.accent('help:')} ${plain(finding.help)}`] : []),
    '',
  ];
}

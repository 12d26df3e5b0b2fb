import type { Finding, Report } from '@agentlint/engine';
import { counted } from '@agentlint/syntax';
import { paletteOf } from './colors';
import { plain, plainLine } from './escape';
import type { FormatOptions } from './options';

const MOST_REASONS = 3;

/** The lines that end a text report. */
export function formatSummary(report: Report, options: FormatOptions = {}): string {
  const palette = paletteOf(options.color);
  const { errors, warnings, infos, files, baselined, counts = {} } = report.summary;
  if (files === 0 && report.findings.length === 0) return `${palette.warning(nothingChecked(report))}\n`;

  const totals = [counted(errors, 'error')];
  if (!options.quiet) totals.push(counted(warnings, 'warning'), ...(infos > 0 ? [counted(infos, 'info')] : []));
  const scope = [`${counted(files, 'file')} checked`];
  if (report.skipped.length > 0) scope.push(`${report.skipped.length} skipped`);
  const failures = report.failures?.length ?? 0;
  const paint = errors + failures > 0 ? palette.error : warnings > 0 ? palette.warning : palette.good;

  const notes = Object.entries(counts).map(([label, count]) => plainLine(`${label}: ${count}`));
  if (baselined) notes.push(`${counted(baselined, 'finding')} hidden by the baseline`);
  notes.push(...fixNotes(report.findings, options));
  if (failures > 0) notes.push(`The run is incomplete: ${counted(failures, 'failure')}`);

  const headline = `${palette.strong(paint(totals.join(', ')))} (${scope.join(', ')})`;
  return [headline, ...notes.map((note) => palette.faint(note)), ''].join('\n');
}

function fixNotes(findings: readonly Finding[], { aggressiveFix = '--fix-aggressive' }: FormatOptions): string[] {
  const safe = findings.filter((finding) => finding.fixable).length;
  const aggressive = findings.filter((finding) => finding.fixableAggressively).length;
  const notes = safe > 0 ? [`${counted(safe, 'finding')} can be fixed with --fix`] : [];
  if (aggressive > 0)
    notes.push(`${counted(aggressive, safe > 0 ? 'more finding' : 'finding')} can be fixed with ${aggressiveFix}`);
  return notes;
}

function nothingChecked({ skipped, failures }: Report): string {
  if (failures?.length) return 'No files checked: the run failed.';
  const all = [...new Set(skipped.map(({ reason }) => reason))];
  const more = all.length > MOST_REASONS ? [counted(all.length - MOST_REASONS, 'other reason')] : [];
  const reasons = [...all.slice(0, MOST_REASONS), ...more].join('; ');
  if (reasons) return `No files checked: ${skipped.length} skipped (${plain(reasons)}).`;
  return 'No files checked: found nothing that agentlint lints.';
}

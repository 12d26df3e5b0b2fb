import {
  builtInRules,
  causeOf,
  counted,
  exitCodeOf,
  formatReport,
  formatSummary,
  InputError,
  loadRules,
  sourceLines,
  VERSION,
  type FormatOptions,
  type Report,
  type RuleInfo,
} from '@agentlint/api';
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import type { ReportFlags } from './flags';
import { colorOn, notify, printFailures, type Io } from './io';

/** Shows a report as the flags ask, and sets the exit code. */
export function present(io: Io, report: Report, flags: ReportFlags): void {
  const { format, output, quiet, maxWarnings = -1 } = flags;
  const text = formatReport(report, format, formatOptions(io, report, flags));
  if (output === undefined) io.stdout.write(text);
  printFailures(io, report.failures);
  if (output !== undefined) writeOutput(io, output, text);

  const showsSummary = output === undefined && (format === 'text' || format === 'github');
  if (!showsSummary && (output !== undefined || report.summary.files === 0)) {
    io.stderr.write(formatSummary(report, { quiet, color: colorOn(io, io.stderr) }));
  }
  if (maxWarnings >= 0 && report.summary.warnings > maxWarnings) {
    notify(io, `${counted(report.summary.warnings, 'warning')}, and --max-warnings allows ${maxWarnings}.`);
  }
  io.exitCode = exitCodeOf(report, flags);
}

function formatOptions(io: Io, report: Report, { format, output, quiet }: ReportFlags): FormatOptions {
  if (format === 'sarif') return { quiet, version: VERSION, rules: rulesOf(report, io.cwd) };
  if (format !== 'text' || output !== undefined) return { quiet };
  const { isTTY, columns } = io.stdout;
  return { quiet, color: colorOn(io, io.stdout), columns, sourceLine: isTTY ? sourceLines(io.cwd) : undefined };
}

/** Finding the custom rules takes another walk over the workspace, so it is done only where one has a finding. */
function rulesOf({ findings }: Report, cwd: string): RuleInfo[] {
  const builtIn = new Set(builtInRules().map(({ id }) => id));
  return findings.every(({ rule }) => builtIn.has(rule)) ? builtInRules() : loadRules(cwd);
}

export function writeOutput(io: Io, file: string, text: string): void {
  try {
    const path = resolve(io.cwd, file);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, text);
  } catch (error) {
    throw new InputError({ file, message: `Cannot write the report: ${causeOf(error)}` });
  }
}

import { withoutRepeats } from './check/repeats';
import { distinctFailures, type Failure } from './failure';
import {
  compareFindings,
  type CheckedFile,
  type FileResult,
  type Finding,
  type Report,
  type SkippedFile,
  type Summary,
} from './finding';
import { compareText } from './paths';

export interface ReportParts {
  readonly findings?: readonly Finding[];
  readonly files?: readonly CheckedFile[];
  readonly skipped?: readonly SkippedFile[];
  readonly failures?: readonly Failure[];
}

/** Joins reports or parts of them, sorts them and adds them up. */
export function buildReport(...parts: readonly ReportParts[]): Report {
  const byFile = (a: { file?: string }, b: { file?: string }): number => compareText(a.file ?? '', b.file ?? '');
  const findings = parts.flatMap((part) => part.findings ?? []).sort(compareFindings);
  const files = parts.flatMap((part) => part.files ?? []).sort(byFile);
  const skipped = parts.flatMap((part) => part.skipped ?? []).sort(byFile);
  const failures = distinctFailures(parts.flatMap((part) => part.failures ?? [])).sort(byFile);
  const summary = summarise(findings, files, skipped);
  return { version: 1, findings, files, skipped, ...(failures.length > 0 && { failures }), summary };
}

export function partsOf(results: readonly FileResult[]): ReportParts {
  const findings = withoutRepeats(results).map(({ fixes: _fixes, ...finding }): Finding => finding);
  const files: CheckedFile[] = [];
  const skipped: SkippedFile[] = [];
  const failures: Failure[] = [];
  for (const result of results) {
    for (const failure of result.failures) failures.push(failure);
    if (result.checked) files.push(result.checked);
    if (result.skipped) skipped.push(result.skipped);
  }
  return { findings, files, skipped, failures };
}

/** The same parts with each path changed, such as from the workspace root to the current folder. */
export function withPaths(parts: ReportParts, change: (path: string) => string): ReportParts {
  const moved = <T extends { file?: string }>(entry: T): T => {
    const file = entry.file === undefined ? undefined : change(entry.file);
    return file === entry.file ? entry : { ...entry, file };
  };
  return {
    findings: parts.findings?.map(moved),
    files: parts.files?.map(moved),
    skipped: parts.skipped?.map(moved),
    failures: parts.failures?.map(moved),
  };
}

export interface ExitPolicy {
  readonly maxWarnings?: number;
  readonly exitZero?: boolean;
}

export function exitCodeOf({ failures, summary }: Report, { maxWarnings = -1, exitZero }: ExitPolicy = {}): 0 | 1 | 2 {
  if (failures?.length) return 2;
  const tooManyWarnings = maxWarnings >= 0 && summary.warnings > maxWarnings;
  return !exitZero && (summary.errors > 0 || tooManyWarnings) ? 1 : 0;
}

function summarise(
  findings: readonly Finding[],
  files: readonly CheckedFile[],
  skipped: readonly SkippedFile[],
): Summary {
  const severities = { error: 0, warning: 0, info: 0 };
  for (const { severity } of findings) severities[severity]++;
  const counts = new Map<string, number>();
  let baselined = 0;
  for (const file of files) baselined += file.baselined ?? 0;
  for (const file of [...files, ...skipped]) {
    for (const label in file.counts) counts.set(label, (counts.get(label) ?? 0) + (file.counts[label] ?? 0));
  }
  return {
    errors: severities.error,
    warnings: severities.warning,
    infos: severities.info,
    files: files.length,
    ...(baselined > 0 && { baselined }),
    ...(counts.size > 0 && { counts: Object.fromEntries(counts) }),
  };
}

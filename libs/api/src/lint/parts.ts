import { partsOf as bareParts, type Diagnostic, type FileResult, type ReportParts } from '@agentlint/engine';
import type { ReportedFinding } from '@agentlint/report';

/** A report holds no fixes, so it says here which findings only `--fix-aggressive` repairs. */
export function partsOf(results: readonly FileResult[]): ReportParts {
  return bareParts(
    results.map((result) =>
      result.diagnostics.some(needsAggressive) ? { ...result, diagnostics: result.diagnostics.map(marked) } : result,
    ),
  );
}

const needsAggressive = ({ fixable, fixes }: Diagnostic): boolean =>
  !fixable && fixes.some(({ only }) => only === 'aggressive');

const marked = (diagnostic: Diagnostic): Diagnostic & ReportedFinding =>
  needsAggressive(diagnostic) ? { ...diagnostic, fixableAggressively: true } : diagnostic;

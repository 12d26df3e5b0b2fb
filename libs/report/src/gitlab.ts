import type { Report } from '@agentlint/engine';
import { formatJson, plain } from './escape';
import { fingerprinter } from './fingerprints';
import { withHelp } from './words';

const SEVERITIES = { error: 'major', warning: 'minor', info: 'info' } as const;

/** A GitLab Code Quality report. */
export function formatGitlab({ findings }: Report): string {
  const fingerprintOf = fingerprinter();
  return formatJson(
    findings.map((finding) => ({
      type: 'issue',
      check_name: finding.rule,
      description: plain(withHelp(finding)),
      severity: SEVERITIES[finding.severity],
      fingerprint: fingerprintOf(finding),
      location: { path: finding.file, lines: { begin: finding.line, end: finding.endLine } },
    })),
  );
}

import type { Failure, Report, RuleInfo } from '@agentlint/engine';
import { formatJson, plain } from './escape';
import { fingerprinter } from './fingerprints';
import type { FormatOptions } from './options';
import { withHelp } from './words';

const SCHEMA = 'https://json.schemastore.org/sarif-2.1.0.json';
const LEVELS = { error: 'error', warning: 'warning', info: 'note', off: 'none' } as const;

export function formatSarif({ findings, failures = [] }: Report, { rules = [], version }: FormatOptions): string {
  const ids = [...new Set(findings.map((finding) => finding.rule))].sort();
  const known = new Map(rules.map((rule) => [rule.id, rule]));
  const fingerprintOf = fingerprinter();
  const run = {
    tool: { driver: { name: 'agentlint', version, rules: ids.map((id) => descriptor(id, known.get(id))) } },
    columnKind: 'utf16CodeUnits',
    invocations: [
      { executionSuccessful: failures.length === 0, toolExecutionNotifications: failures.map(notification) },
    ],
    results: findings.map((finding) => ({
      ruleId: finding.rule,
      ruleIndex: ids.indexOf(finding.rule),
      level: LEVELS[finding.severity],
      message: messageOf(withHelp(finding)),
      locations: locations(finding.file, {
        startLine: finding.line,
        startColumn: finding.column,
        endLine: finding.endLine,
        endColumn: finding.endColumn,
      }),
      partialFingerprints: { 'agentlint/v1': fingerprintOf(finding) },
    })),
  };
  return formatJson({ $schema: SCHEMA, version: '2.1.0', runs: [run] });
}

function descriptor(id: string, rule: RuleInfo | undefined): object {
  if (!rule) return { id };
  return {
    id,
    shortDescription: messageOf(rule.description),
    fullDescription: messageOf(rule.description),
    help: messageOf(`Run 'agentlint explain ${id}' for examples and options.`),
    helpUri: rule.source?.url,
    defaultConfiguration: { level: LEVELS[rule.severity] },
  };
}

function notification({ file, line, column, message }: Failure): object {
  const region = line === undefined ? undefined : { startLine: line, startColumn: column };
  return { level: 'error', message: messageOf(message), locations: file ? locations(file, region) : undefined };
}

function locations(file: string, region: object | undefined): object[] {
  const uri = Buffer.from(file).toString().split('/').map(encodeURIComponent).join('/');
  return [{ physicalLocation: { artifactLocation: { uri }, region } }];
}

/** SARIF reads `{0}` in a plain message as a placeholder, and `[text](target)` as a link. */
function messageOf(message: string): { text: string } {
  const text = plain(message).replace(/[{}]/g, '$&$&');
  return { text: text.includes('](') ? text.replace(/[\\[\]]/g, '\\$&') : text };
}

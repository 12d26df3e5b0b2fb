import type { Failure, Finding, Report } from '@agentlint/engine';
import { xml } from './escape';
import { placeOf, withHelp } from './words';

interface Suite {
  readonly findings: Finding[];
  readonly failures: Failure[];
}

interface TestCase {
  readonly name: string;
  readonly outcome?: 'failure' | 'error';
  readonly body?: string;
}

/** A suite for each file, and in it a case for each finding. Errors and warnings fail; a clean file passes. */
export function formatJunit(report: Report): string {
  const suites = new Map<string, Suite>();
  const suiteOf = (file = 'agentlint'): Suite => {
    const suite = suites.get(file) ?? { findings: [], failures: [] };
    suites.set(file, suite);
    return suite;
  };
  for (const { file } of report.files) suiteOf(file);
  for (const finding of report.findings) suiteOf(finding.file).findings.push(finding);
  for (const failure of report.failures ?? []) suiteOf(failure.file).failures.push(failure);

  const files = [...suites].map(([file, suite]) => ({ file: xml(file), cases: casesOf(suite) }));
  return [
    '<?xml version="1.0" encoding="UTF-8"?>',
    `<testsuites name="agentlint" ${totals(files.flatMap(({ cases }) => cases))}>`,
    ...files.flatMap(({ file, cases }) => [
      `  <testsuite name="${file}" ${totals(cases)}>`,
      ...cases.map(({ name, body }) => {
        const opening = `    <testcase name="${xml(name)}" classname="${file}" file="${file}"`;
        return body ? `${opening}>\n      ${body}\n    </testcase>` : `${opening}/>`;
      }),
      '  </testsuite>',
    ]),
    '</testsuites>\n',
  ].join('\n');
}

function casesOf({ findings, failures }: Suite): TestCase[] {
  const cases = [...findings.map(findingCase), ...failures.map(failureCase)];
  if (cases.length === 0) return [{ name: 'agentlint' }];
  // Viewers merge cases that share a name.
  const seen = new Map<string, number>();
  return cases.map((one) => {
    const count = (seen.get(one.name) ?? 0) + 1;
    seen.set(one.name, count);
    return count > 1 ? { ...one, name: `${one.name} (${count})` } : one;
  });
}

function findingCase(finding: Finding): TestCase {
  const { rule, line, column, severity, message } = finding;
  const name = `${rule} at ${line}:${column}`;
  const text = xml(`${placeOf(finding)}: ${severity}: ${withHelp(finding)}`);
  if (severity === 'info') return { name, body: `<system-out>${text}</system-out>` };
  return { name, outcome: 'failure', body: `<failure type="${severity}" message="${xml(message)}">${text}</failure>` };
}

function failureCase(failure: Failure): TestCase {
  const text = xml(`${placeOf(failure) || 'agentlint'}: ${failure.message}`);
  return {
    name: 'agentlint failed',
    outcome: 'error',
    body: `<error message="${xml(failure.message)}">${text}</error>`,
  };
}

function totals(cases: readonly TestCase[]): string {
  const count = (outcome: TestCase['outcome']): number => cases.filter((one) => one.outcome === outcome).length;
  return `tests="${cases.length}" failures="${count('failure')}" errors="${count('error')}"`;
}

import { buildReport } from '@agentlint/engine';
import sarifSchema from '@microsoft/jest-sarif/lib/schemas/sarif-2.1.0-rtm.5.json';
import Ajv from 'ajv-draft-04';
import addFormats from 'ajv-formats';
import fc from 'fast-check';
import { SaxesParser } from 'saxes';
import { describe, expect, it } from 'vitest';
import { formatDiff, formatFailures, formatReport, REPORT_FORMATS, wantsColor } from '.';

const finding = (changes = {}) => ({
  rule: 'hooks/script-missing',
  severity: 'error',
  message: 'The script is missing',
  help: 'Create it.',
  file: 'a/settings.json',
  line: 9,
  column: 3,
  endLine: 9,
  endColumn: 7,
  fixable: false,
  fingerprint: 'f1',
  ...changes,
});
const files = [
  { file: 'CLAUDE.md', kind: 'claude-md' },
  { file: 'a/settings.json', kind: 'claude-settings' },
];
const reportOf = (findings, more = {}) => buildReport({ findings, files, ...more });
const mixed = reportOf(
  ['error', 'warning', 'info'].map((severity, index) =>
    finding({ severity, line: 9 + index, endLine: 10 + (index >> 1) }),
  ),
);
const failures = [{ file: 'agentlint.json', line: 2, column: 3, message: 'Unknown key' }, { message: 'Out of luck' }];

function elementsOf(xml) {
  const elements = [];
  const parser = new SaxesParser();
  parser.on('opentag', ({ name, attributes }) => elements.push({ element: name, ...attributes }));
  parser.write(xml).close();
  return elements;
}

// The schema's own patterns are not valid in Unicode mode.
const validateSarif = addFormats(new Ajv({ strict: false, unicodeRegExp: false })).compile(sarifSchema);
const sarifErrors = (log) => (validateSarif(log) ? [] : validateSarif.errors);

describe('text', () => {
  it('is one line a finding, then the summary', () => {
    expect(formatReport(mixed)).toBe(
      'a/settings.json:9:3: error: The script is missing [hooks/script-missing]\n' +
        'a/settings.json:10:3: warning: The script is missing [hooks/script-missing]\n' +
        'a/settings.json:11:3: info: The script is missing [hooks/script-missing]\n' +
        '1 error, 1 warning, 1 info (2 files checked)\n',
    );
  });

  it('says what a clean summary leaves out', () => {
    const report = buildReport({
      findings: [finding({ fixable: true })],
      files: [{ file: 'a.md', kind: 'header', baselined: 1200, counts: { 'Allowed without a header': 4 } }],
      skipped: [{ file: 'b.md', reason: 'ignored' }],
      failures,
    });
    expect(formatReport(report).split('\n').slice(1, -1)).toEqual([
      '1 error, 0 warnings (1 file checked, 1 skipped)',
      'Allowed without a header: 4',
      '1,200 findings hidden by the baseline',
      '1 finding can be fixed with --fix',
      'The run is incomplete: 2 failures',
    ]);
  });

  it('does not pass a run over nothing off as clean', () => {
    expect(formatReport(buildReport())).toMatch(/^No files checked: found nothing/);
    expect(formatReport(buildReport({ skipped: [{ file: 'a', reason: 'b' }] }))).toMatch(
      /^No files checked: 1 skipped/,
    );
    expect(formatReport(buildReport({ failures }))).toMatch(/^No files checked: the run failed/);
  });

  it('locates failures as far as it can', () => {
    expect(formatFailures(failures)).toBe('agentlint.json:2:3: Unknown key\nagentlint: Out of luck\n');
  });

  it('has colour only on request', () => {
    expect(formatReport(mixed, 'text', { color: true })).toContain('\u001b[31merror:');
    expect([
      wantsColor({}, true),
      wantsColor({ NO_COLOR: '' }, true),
      wantsColor({ FORCE_COLOR: '1' }, false),
    ]).not.toContain(false);
    expect([
      wantsColor({}, false),
      wantsColor({ NO_COLOR: '1' }, true),
      wantsColor({ FORCE_COLOR: '0' }, true),
      wantsColor({ TERM: 'dumb' }, true),
    ]).not.toContain(true);
  });
});

describe('a code frame', () => {
  const frame = (source, marked, changes = {}) => {
    const column = source.indexOf(marked) + 1;
    const report = reportOf([finding({ column, endColumn: column + marked.length, ...changes })]);
    return formatReport(report, 'text', { sourceLine: () => source, columns: 40 })
      .split('\n')
      .slice(1, -3);
  };

  it('underlines the range and gives the help', () => {
    expect(frame('run: a.sh # x', 'a.sh')).toEqual(['   9 | run: a.sh # x', '     |      ^^^^', '  help: Create it.']);
  });

  it.each([
    ['tabs', '\t\tX', 8],
    ['wide characters', '日本語X', 6],
    ['an emoji of several code points', '👩‍💻X', 2],
    ['combining marks', 'e\u0301X', 1],
    ['escaped controls', '\u001b\u202eX', 12],
  ])('lines up after %s', (_, source, width) => {
    expect(frame(source, 'X')[1]).toBe(`     | ${' '.repeat(width)}^`);
  });

  it('shows a window of a long line', () => {
    const [code, underline] = frame(`${'a'.repeat(1e6)}HERE${'b'.repeat(1e6)}`, 'HERE');
    expect(code).toMatch(/^ {3}9 \| …a+HEREb+…$/);
    expect(code).toHaveLength(40);
    expect(underline.indexOf('^^^^')).toBe(code.indexOf('HERE'));
    expect(frame('x'.repeat(1e6), 'x'.repeat(1e6))[0]).toMatch(/^ {3}9 \| x{31}…$/);
  });

  it('marks an empty range, and a longer one to the end of its first line', () => {
    expect(frame('abc', '')[1]).toBe('     | ^');
    expect(frame('abc', 'b', { endLine: 12, endColumn: 1 })[1]).toBe('     |  ^^');
  });

  it('is left out where there is no line to show', () => {
    expect(frame('', '')).toEqual(['  help: Create it.']);
  });
});

describe('SARIF', () => {
  const rules = [
    {
      id: 'hooks/script-missing',
      severity: 'off',
      kinds: 'all',
      description: 'No script.',
      source: { title: 'Hooks', url: 'https://example.com/hooks' },
    },
  ];
  const sarif = (report) => JSON.parse(formatReport(report, 'sarif', { rules, version: '1.2.3' }));

  it('passes the 2.1.0 schema, which does reject a wrong log', () => {
    const odd = reportOf([finding({ file: 'c:d/a,b <&> 100%#?日本.md', rule: 'house/own' })], { failures });
    for (const report of [mixed, odd, buildReport()]) expect(sarifErrors(sarif(report))).toEqual([]);
    const wrong = sarif(mixed);
    wrong.runs[0].results[0].level = 'info';
    expect(sarifErrors(wrong)).not.toEqual([]);
  });

  it('doubles braces, which would be read as placeholders', () => {
    const report = reportOf([finding({ message: 'Write ${A}', help: 'Not {0}.' })], { failures: [{ message: 'a }' }] });
    const [run] = sarif(report).runs;
    expect(run.results[0].message.text).toBe('Write ${{A}}. Not {{0}}.');
    expect(run.invocations[0].toolExecutionNotifications[0].message.text).toBe('a }}');
  });

  it('carries the place, the level, the rule and the failures', () => {
    const [run] = sarif(
      reportOf([finding({ file: 'a b/#1.md', severity: 'info', message: 'See [this](https://example.com)' })], {
        failures,
      }),
    ).runs;
    expect(run.results[0]).toMatchObject({
      ruleIndex: 0,
      level: 'note',
      message: { text: 'See \\[this\\](https://example.com). Create it.' },
    });
    expect(run.results[0].locations[0].physicalLocation).toEqual({
      artifactLocation: { uri: 'a%20b/%231.md' },
      region: { startLine: 9, startColumn: 3, endLine: 9, endColumn: 7 },
    });
    expect(run.tool.driver).toMatchObject({ version: '1.2.3', rules: [{ helpUri: 'https://example.com/hooks' }] });
    expect(run.invocations[0].executionSuccessful).toBe(false);
    expect(run.invocations[0].toolExecutionNotifications).toHaveLength(2);
  });
});

describe('GitHub annotations', () => {
  it('escapes properties and messages as the runner reads them', () => {
    const report = reportOf([finding({ file: 'a,b:100%.md', message: '5%0A', help: undefined })], {
      failures: failures.slice(0, 1),
    });
    expect(formatReport(report, 'github').split('\n').slice(0, 2)).toEqual([
      '::error file=a%2Cb%3A100%25.md,line=9,endLine=9,col=3,endColumn=7,title=hooks/script-missing::a,b:100%25.md:9:3: 5%250A',
      '::error file=agentlint.json,line=2,col=3,title=agentlint failed::Unknown key',
    ]);
  });

  it('gives no columns for a range of several lines, and calls an info a notice', () => {
    const [error, , info] = formatReport(mixed, 'github').split('\n');
    expect(error).toMatch(/^::error file=a\/settings.json,line=9,endLine=10,title=/);
    expect(info).toMatch(/^::notice /);
  });
});

describe('GitLab Code Quality', () => {
  const issues = (report) => JSON.parse(formatReport(report, 'gitlab'));

  it('has the fields that GitLab requires', () => {
    expect(issues(mixed).map((issue) => issue.severity)).toEqual(['major', 'minor', 'info']);
    expect(issues(mixed)[0]).toMatchObject({
      check_name: 'hooks/script-missing',
      description: 'The script is missing. Create it.',
      location: { path: 'a/settings.json', lines: { begin: 9 } },
    });
  });

  it('tells repeats apart, and keeps fingerprints when lines move', () => {
    const prints = (offset) =>
      issues(reportOf([finding({ line: offset }), finding({ line: offset + 1 }), finding({ file: 'b' })])).map(
        (issue) => issue.fingerprint,
      );
    expect(new Set(prints(1)).size).toBe(3);
    expect(prints(50)).toEqual(prints(1));
  });
});

describe('JUnit', () => {
  it('fails errors and warnings, and passes infos and clean files', () => {
    const elements = elementsOf(formatReport(reportOf(mixed.findings, { failures }), 'junit'));
    expect(elements[0]).toMatchObject({ element: 'testsuites', tests: '6', failures: '2', errors: '2' });
    expect(elements[1]).toMatchObject({ element: 'testsuite', name: 'CLAUDE.md', tests: '1', failures: '0' });
    expect(elements.filter(({ element }) => element === 'failure').map(({ type }) => type)).toEqual([
      'error',
      'warning',
    ]);
  });

  it('gives two findings at one place different names', () => {
    const cases = elementsOf(formatReport(reportOf([finding(), finding()]), 'junit')).filter(
      ({ element }) => element === 'testcase',
    );
    expect(new Set(cases.map(({ name }) => name)).size).toBe(3);
  });
});

describe('every format', () => {
  it.each(REPORT_FORMATS)('%s shows only errors when quiet', (format) => {
    const text = formatReport(reportOf([finding(), finding({ severity: 'warning', message: 'Lesser' })]), format, {
      quiet: true,
    });
    expect(text).toContain('The script is missing');
    expect(text).not.toContain('Lesser');
  });

  const pieces = [
    '\n',
    '\r',
    '\t',
    ' ',
    '::error::x',
    '##[error]',
    '##vso[x]',
    '#',
    '\u001b[2J',
    '\u009b',
    '\u202e',
    '\u2028',
    '\u{e0041}',
    '\ud800',
    '\uffff',
    '\0',
    '<&">',
    ']]>',
    '%0A',
    'é',
  ];
  const hostile = fc.array(fc.constantFrom(...pieces), { minLength: 1, maxLength: 6 }).map((parts) => parts.join(''));
  const acts = (output) =>
    /[\p{Cc}\p{Cs}\p{Bidi_Control}\u2028\u{e0041}]|##(?:vso)?\[/u.test(output.replaceAll('\n', ''));
  const commands = (output) => output.match(/^\s*::/gm)?.length ?? 0;

  it('keeps text from a file as text', () => {
    const property = fc.property(hostile, (text) => {
      const report = buildReport({
        findings: [finding({ file: text, message: text, help: text, rule: text, column: 2 })],
        files: [{ file: text, kind: 'a', counts: { [text]: 1 } }],
        failures: [{ file: text, message: text }],
      });
      for (const format of REPORT_FORMATS) {
        const output = formatReport(report, format, { sourceLine: () => text });
        expect([format, acts(output), commands(output)]).toEqual([format, false, format === 'github' ? 2 : 0]);
      }
      for (const output of [formatFailures(report.failures), formatDiff(` ${text}\n`).replace(/\t|\r$/gm, '')]) {
        expect([acts(output), commands(output)]).toEqual([false, 0]);
      }
      expect(formatReport(report).split('\n')).toHaveLength(5);
      expect(JSON.parse(formatReport(report, 'json'))).toEqual(report);
      expect(sarifErrors(JSON.parse(formatReport(report, 'sarif')))).toEqual([]);
      expect(elementsOf(formatReport(report, 'junit'))).toHaveLength(6);
    });
    fc.assert(property, { seed: 1, numRuns: 200 });
  });
});

describe('a diff', () => {
  const diff = '--- a/run.sh\n+++ b/run.sh\n@@ -1,2 +1,2 @@\n \tkept\r\n-old\r\n+old\n';

  it('keeps its tabs and line ends in a pipe', () => {
    expect(formatDiff(diff)).toBe(diff);
  });

  it('shows a removed carriage return in colour', () => {
    expect(formatDiff(diff, { color: true })).toContain('\u001b[31m-old\\r\u001b[39m');
  });
});

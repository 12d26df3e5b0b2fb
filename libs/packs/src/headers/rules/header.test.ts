import { lint, type LintOptions } from '@agentlint/api';
import { testerFor, withTree, type TestTree } from '@agentlint/testing';
import fc from 'fast-check';
import fs from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import date from './date';
import fieldValue from './field-value';
import { plan, planning } from './shared';

const today = '2026-12-25';
const configured = (text: string, config: object) => planning(text, { 'hdlinter.conf.json': config });

/** What the whole pack says, so that each case also shows that one mistake gives one finding. */
const found = (tree: TestTree) =>
  withTree(tree, async (cwd) => {
    const { findings, failures } = await lint({ cwd, today, ignore: ['headers/no-state'] });
    expect(failures).toBeUndefined();
    return findings.map(({ rule, line, severity }) => `${line} ${severity} ${rule.replace('headers/', '')}`);
  });

const fixed = (tree: TestTree, fix: LintOptions['fix'] = 'safe') =>
  withTree(tree, async (cwd) => {
    expect((await lint({ cwd, today, fix })).findings.filter((finding) => finding.fixable)).toEqual([]);
    return fs.readFileSync(join(cwd, 'plan.md'), 'utf8');
  });

describe('reading a header', () => {
  test.each([
    ['other bullets', plan().replace(/^-/gm, '*')],
    ['bold names', plan().replace(/^- (.*?):/gm, '- **$1:**')],
    ['frontmatter and a comment above', `---\ntitle: Plan\n---\n\n<!-- two\nlines -->\n${plan()}`],
    ['comments inside', plan({ Status: 'Draft <!-- for now -->\n<!-- ask first -->' })],
    ['a loose list', plan().replace(/\n-/g, '\n\n-')],
    ['a value on several lines', plan({ Reviewers: '\n  - Core: all\n  - Web' })],
    ['a list at the start of the body', plan().replace('# Plan', '- Owner: of the budget\n- Cost: 5')],
  ])('%s is in order', async (_, text) => {
    expect(await found(planning(text))).toEqual([]);
  });

  test('a value is marked exactly', async () => {
    expect(await testerFor(fieldValue).marked(planning(plan({ Status: 'Done <!-- x -->' })))).toEqual(['Done']);
    expect(await testerFor(date).marked(planning(plan({ 'Last updated': '2026-02-30' })))).toEqual(['2026-02-30']);
  });

  test('a line of prose is no header', async () => {
    expect(await found(planning('Status: all is well\n'))).toEqual(['1 error missing']);
  });
});

describe('each mistake is one finding, which --fix repairs', () => {
  test.each([
    ['1 error list-form', plan().replace(/^- /gm, '')],
    ['1 error list-form', plan().replace(/^- (.*)/gm, '$1<br>')],
    ['1 error list-form', plan().replace(/^- /gm, '1. ')],
    ['2 error list-form', plan({ Owner: 'Platform <br/>' })],
    ['1 error field-order', `- Milestone: M1\n${plan({ Milestone: undefined })}`],
    ['1 error field-missing', plan({ Status: undefined, 'Depends on': undefined, Supersedes: undefined })],
    ['1 error field-missing', plan().replace(' Draft', '')],
    ['4 error field-name', plan().replace('updated', 'Updated')],
    ['2 error field-name', plan().replace('Owner', 'Onwer')],
    ['1 error field-value', plan({ Status: 'draft' })],
    ['7 error link-form', plan({ Supersedes: 'none' })],
    ['3 error missing', `# Plan\n\n${plan().replace('# Plan\n\n', '')}`],
  ])('%s in %j', async (finding, text) => {
    expect(await found(planning(text))).toEqual([finding]);
    expect(await fixed(planning(text))).toBe(plan());
    expect(await fixed(planning(text.replaceAll('\n', '\r\n')))).toBe(plan().replaceAll('\n', '\r\n'));
  });

  test('comments move with their fields', async () => {
    const text = plan({
      Owner: undefined,
      Reviewers: 'Core\n<!-- ask first -->\n- Owner: Platform <!-- since May -->',
    });
    expect(await fixed(planning(text))).toBe(
      plan({ Status: 'Draft\n<!-- ask first -->', Owner: 'Platform <!-- since May -->' }),
    );
  });

  test('placeholders fill what is missing', async () => {
    const filled = plan({ Owner: 'TBD', Reviewers: 'TBD', 'Last updated': today, Milestone: 'TBD' });
    expect(await fixed(planning('- Status: Draft\n\n# Plan\n\nWe launch in May.\n'))).toBe(filled);
  });

  test('any order, with any fields left out or written plain, settles in one run and loses no value', () => {
    const lines = plan().split('\n').slice(0, 7);
    return fc.assert(
      fc.asyncProperty(
        fc.shuffledSubarray(lines, { minLength: 2 }),
        fc.array(fc.boolean(), { minLength: 7, maxLength: 7 }),
        async (some, plain) => {
          const header = some.map((line, index) => (plain[index] ? line.slice(2) : line));
          const text = await fixed(planning(`${header.join('\n')}\n\n# Plan\n`));
          expect(text.split('\n')).toEqual(expect.arrayContaining(some));
          expect(await found(planning(text))).toEqual([]);
        },
      ),
      { seed: 1, numRuns: 25 },
    );
  });
});

describe('what needs a person', () => {
  test.each([
    ['1 error missing', '# Plan\n'],
    ['8 error duplicate-field', plan({ Supersedes: 'None\n- Owner: Web' })],
    ['1 error field-value', plan({ Status: 'Finished' })],
    ['4 error date', plan({ 'Last updated': '11/05/2026' })],
    ['8 warning unknown-field', plan({ Budget: '5' })],
  ])('%s is left as it is', async (finding, text) => {
    expect(await found(planning(text))).toEqual([finding]);
    expect(await fixed(planning(text))).toBe(text);
  });

  test('unknown fields go on request, and the body stays', async () => {
    const text = `- Title: Plan\n${plan({ Budget: '5\n  days' }, '- Cost: 5')}`;
    expect(await fixed(planning(text), 'aggressive')).toBe(plan({}, '- Cost: 5'));
    expect(await fixed(configured(text, { stripUnknownHeaderFields: true }))).toBe(plan({}, '- Cost: 5'));
  });
});

describe('a schema of its own', () => {
  const fields = [
    'Status',
    { name: 'Lead', placeholder: 'Nobody' },
    { name: 'Risk', values: ['Low', 'High'], required: false },
    { name: 'Due', type: 'date' },
  ];
  const config = {
    schemaVersion: 1,
    header: { fields },
    statuses: ['Proposed', 'Accepted'],
    fieldAliases: { Owner: 'Lead' },
  };

  test('sets the fields, their values and their placeholders', async () => {
    expect(await found(configured('- Status: Draft\n- Lead: A\n- Risk: Some\n- Due: soon\n', config))).toEqual([
      '1 error field-value',
      '3 error field-value',
      '4 error date',
    ]);
    expect(await fixed(configured('- Risk: Low\n', config))).toBe(
      `- Status: Proposed\n- Lead: Nobody\n- Risk: Low\n- Due: ${today}\n`,
    );
  });

  test('an alias counts as its field until --fix renames it', async () => {
    const text = '- Status: Accepted\n- Owner: A\n- Due: 2027-01-01\n';
    expect(await found(configured(text, config))).toEqual(['2 info field-name']);
    expect(await fixed(configured(text, config), 'aggressive')).toBe(text.replace('Owner', 'Lead'));
  });
});

import { lint } from '@agentlint/api';
import { testerFor, withTree, type TestTree } from '@agentlint/testing';
import { describe, expect, test } from 'vitest';
import date from './date';
import fieldMissing from './field-missing';
import fieldValue from './field-value';
import nameMismatch from './name-mismatch';
import { doc, plan } from './shared';

/** What the whole pack says, so that each case also shows that one mistake gives one finding. */
const found = (tree: TestTree, config: object = {}) =>
  withTree({ files: { ...tree.files, 'agentlint.json': config } }, async (cwd) => {
    const { findings, failures } = await lint({ cwd });
    expect(failures).toBeUndefined();
    return findings.map(({ rule, line }) => `${line} ${rule}`);
  });

describe('opting in', () => {
  const page = doc({ doctype: undefined });

  test('a doctype key opts in its own file, in any docs folder', async () => {
    expect(await found(page)).toEqual([]);
    expect(await found(doc({ status: 'done' }, 'apps/web/docs/guide.harbor.md'))).toEqual(['5 docs/field-value']);
    expect(await found(doc({ status: 'done' }, 'guide.harbor.md'))).toEqual([]);
    expect(await found({ files: { 'docs/a.md': '---\ntitle: A\n---\n\ndoctype: html\n' } })).toEqual([]);
  });

  test.each([{ docs: true }, { docs: {} }, { preset: 'strict' }])(
    '%j opts in all that have frontmatter',
    async (config) => {
      expect(await found({ files: { ...page.files, 'docs/plain.md': '# Plain\n' } }, config)).toEqual([
        '1 docs/field-missing',
      ]);
    },
  );

  test('false opts out', async () => {
    expect(await found(doc({ status: 'done' }), { docs: false, preset: 'strict' })).toEqual([]);
  });

  test('broken frontmatter does not let a doc slip out', async () => {
    expect(await found({ files: { 'docs/a.md': '---\ndoctype: guide\n\n# A\n' } })).toEqual(['1 docs/frontmatter']);
    expect(await found(doc({ meta: '"open' }))).toEqual([expect.stringContaining('docs/frontmatter')]);
  });
});

describe('fields', () => {
  test('what the file name implies is filled in, and a misspelt key is renamed', async () => {
    const tester = testerFor(fieldMissing);
    expect(await tester.fixed(doc({ title: undefined }))).toEqual(doc().files);
    expect(await tester.fixed(doc({ status: undefined }))).toEqual({});
    expect(await tester.fixed(doc({ updated: undefined, udpated: '2026-12-10' }))).toEqual(doc().files);
    expect(await tester.marked(doc({ project: '' }))).toEqual(['project']);
  });

  test('a value is held to its vocabulary', async () => {
    expect(await testerFor(fieldValue).marked(doc({ status: '[active]', doctype: 'memo' }))).toEqual([
      'memo',
      '[active]',
    ]);
    expect(await testerFor(fieldValue).fixed(doc({ status: 'Active' }))).toEqual(doc().files);
    expect(await found(doc({ doctype: 'memo' }))).toEqual(['3 docs/field-value']);
  });

  test.each(['2026-02-29', '1900-02-29', '2026-13-01', '2026-00-10', '2026-1-2', '20261102', '2026-11-02T10:00:00Z'])(
    '%s is no date',
    async (created) => {
      expect(await testerFor(date).marked(doc({ created, updated: '"2000-02-29"' }))).toEqual([created]);
    },
  );

  test('fields, vocabularies and dates can be configured', async () => {
    const docs = { required: ['owner'], fields: { status: ['live'], team: ['core'] }, dates: ['due'] };
    const fields = {
      project: undefined,
      created: 'soon',
      status: 'live',
      owner: 'Platform',
      team: 'core',
      due: '2027-01-01',
    };
    expect(await found(doc(fields), { docs })).toEqual([]);
    expect(await found(doc({ ...fields, owner: undefined, status: 'active', due: 'soon' }), { docs })).toEqual([
      '1 docs/field-missing',
      '4 docs/field-value',
      '8 docs/date',
    ]);
  });
});

describe('meta', () => {
  test.each([
    ['\n  spec: docs/specs/search.md', []],
    ['{"spec": "../specs/search.md#goals"}', []],
    ['{"spec": "https://example.com/spec.md"}', []],
    ['{"spec": "docs/specs/gone.md"}', ['8 docs/spec-missing']],
    ['{"spec": ""}', ['8 docs/plan-without-spec']],
    [undefined, ['1 docs/plan-without-spec']],
    ['docs/specs/search.md', ['8 docs/meta-form']],
    ['', ['8 docs/meta-form']],
  ])('a plan with meta %j', async (meta, expected) => {
    expect(await found(plan(meta))).toEqual(expected);
  });
});

describe('file names', () => {
  test.each([
    [
      'docs/capability-matrix.my.app.md',
      { title: 'my.app-capability-matrix', doctype: 'capability-matrix', project: 'my.app' },
    ],
    ['docs/specs/2026-11-02-node-v1.2.md', { title: 'node-v1.2-spec', doctype: 'spec' }],
    ['docs/specs/2026-11-02-search.adr.md', { title: 'search-adr', doctype: 'adr' }],
    ['docs/specs/README.md', { doctype: 'readme' }],
    ['docs/v1.2.md', {}],
    ['docs/guides/install.md', {}],
  ])('%s is in order', async (path, fields) => {
    expect(await found(doc(fields, path))).toEqual([]);
  });

  test('a mismatch is marked once, and left to a person', async () => {
    const tree = doc({ title: 'lighthouse-guide', project: 'lighthouse' });
    expect(await testerFor(nameMismatch).marked(tree)).toEqual(['lighthouse']);
    expect(await testerFor(nameMismatch).marked(doc({ title: 'Harbor guide' }))).toEqual(['Harbor guide']);
    expect(await testerFor(nameMismatch).fixed(tree)).toEqual({});
    expect(await found(doc({ doctype: 'plan' }))).toEqual(['3 docs/name-mismatch']);
    expect(await found(tree, { docs: { fileNames: false } })).toEqual([]);
  });

  test.each(['search.md', '2026-02-30-search.md', '2026-11-02.md'])(
    'specs/%s lacks a date or a topic',
    async (name) => {
      expect(await found(doc({ doctype: 'spec' }, `docs/specs/${name}`))).toEqual(['1 docs/file-name']);
    },
  );

  test.each(['20260516', '412', '0007', 'SHOP-7', 'gh-412'])('a research doc may start with %s', async (ref) => {
    const titled = (title) => found(doc({ title, doctype: 'spec' }, `docs/specs/${ref}-site-search.md`));
    expect(await titled('site-search-spec')).toEqual([]);
    expect(await titled('search-spec')).toEqual(['2 docs/name-mismatch']);
  });

  test('research folders can be configured', async () => {
    const tree = doc({ title: 'queues-adr' }, 'docs/decisions/2026-11-02-queues.md');
    expect(await found(tree, { docs: { folders: { decisions: 'adr' } } })).toEqual(['3 docs/name-mismatch']);
  });
});

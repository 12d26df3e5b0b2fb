import { testerFor } from '@agentlint/testing';
import { expect, test } from 'vitest';
import awaitingReview from './awaiting-review';
import fieldValue from './field-value';
import frontmatter from './frontmatter';
import provenanceCount from './provenance-count';
import provenanceMissing from './provenance-missing';
import requiredWhen from './required-when';
import { note, notesFolder } from './shared';

const one = (fields: Record<string, string | undefined>, config?: object) =>
  notesFolder({ 'a.md': note('Text.', fields) }, config);

test('a value outside the vocabulary is marked, in a list too, and a slip is fixed', async () => {
  const config = { fields: { status: ['active'], tags: ['api', '2.10'] } };
  const tester = testerFor(fieldValue);
  expect(await tester.marked(one({ status: 'draft', tags: '[api, 2.10, ui]' }, config))).toEqual(['draft', 'ui']);
  expect(await tester.marked(one({ status: '[active]' }, config))).toEqual(['[active]']);
  expect(await tester.fixed(one({ status: '"Active"' }, config))).toEqual({
    'kb/a.md': note('Text.', { status: '"active"' }),
  });
  expect(await tester.fixed(one({ status: 'inactive' }, config))).toEqual({});
  expect(await tester.findings(one({ status: undefined }, config))).toMatchObject([{ severity: 'info' }]);
  expect(await tester.findings(one({ status: 'anything' }))).toEqual([]);
});

test('a conditional field needs a value, and only under its condition', async () => {
  const config = {
    required_when: [{ field: 'scope', when_field: 'status', when_value: ['needs-review', 'disputed'] }],
  };
  const tester = testerFor(requiredWhen);
  expect(await tester.marked(one({ status: 'disputed', scope: '""' }, config))).toEqual(['disputed']);
  expect(await tester.marked(one({ status: 'disputed', scope: '[billing]' }, config))).toEqual([]);
  expect(await tester.marked(one({}, config))).toEqual([]);
});

test('frontmatter that cannot be read is one finding, and loose YAML is none', async () => {
  const broken = one({ title: '"open' });
  expect(await testerFor(frontmatter).findings(broken)).toMatchObject([{ severity: 'error' }]);
  expect(await testerFor(provenanceMissing).findings(broken)).toEqual([]);
  expect(await testerFor(frontmatter).findings(one({ title: 'Queues: sizes', related: '[[a]], [[b]]' }))).toEqual([]);
});

test('provenance is counted over notes alone', async () => {
  const tree = notesFolder({
    'a.md': note('A.'),
    'deep/b.md': note('B.', { written_by: 'human' }),
    'c.md': '# No frontmatter\n',
    'CLAUDE.md': '# Instructions\n',
    '.trash/d.md': '# Deleted\n',
    'inbox/agentlint.json': { notes: false },
    'inbox/e.md': '# Raw\n',
  });
  expect(await testerFor(provenanceCount).messages(tree)).toEqual(['2/3 notes carry written_by (1 agent-written)']);
  expect(await testerFor(provenanceMissing).findings(tree)).toMatchObject([{ file: 'kb/c.md' }]);
});

test("the queue goes by the folder's own word for it", async () => {
  const config = { review_status: 'pending' };
  expect(await testerFor(awaitingReview).marked(one({ status: 'pending' }, config))).toEqual(['pending']);
  expect(await testerFor(awaitingReview).marked(one({ status: 'needs-review' }, config))).toEqual([]);
});

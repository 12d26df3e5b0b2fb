import { testerFor } from '@agentlint/testing';
import { expect, test } from 'vitest';
import dependencyNewer from './dependency-newer';
import linkDate from './link-date';
import linkForm from './link-form';
import { linking, plan, planning } from './shared';
import supersededNewer from './superseded-newer';
import targetMissing from './target-missing';

const DATED = '[Budget](budget.md) [2026-05-10]';
const dependingOn = (value: string) => linking('Depends on', value);

test.each([
  `${DATED}, ${DATED} and ${DATED}`,
  `\n  - ${DATED} <!-- costs -->\n  - ${DATED}`,
  '[The `v2` [draft] budget](<./budget.md#costs> "Costs") [2026-05-10]',
  '[Issue](https://example.com/a.md), [Sheet](costs.csv) [2026-01-01]',
])('%j is in order', async (value) => {
  for (const rule of [linkForm, linkDate, targetMissing])
    expect(await testerFor(rule).messages(dependingOn(value))).toEqual([]);
});

test.each(['budget.md', `${DATED} and the rest`, `None, ${DATED}`, '![Budget](budget.md)'])(
  '%j is no list of links',
  async (value) => {
    expect(await testerFor(linkForm).marked(dependingOn(value))).toEqual([value]);
  },
);

test.each(['', ' [2026-01-01]', ' [soon]', ' (2026-05-10)', ' 2026-05-10'])(
  "the date %j becomes the target's",
  async (written) => {
    const tree = dependingOn(`[Budget](budget.md)${written}`);
    expect(await testerFor(linkDate).marked(tree)).toEqual([written.trim() || '[Budget](budget.md)']);
    expect(await testerFor(linkForm).marked(tree)).toEqual([]);
    expect(await testerFor(linkDate).fixed(tree)).toEqual({ 'plan.md': plan({ 'Depends on': DATED }) });
  },
);

test('a target without a date calls for none, but one that is given must be real', async () => {
  const tree = planning(plan({ 'Depends on': '[A](free.md), [B](gone.md), [C](free.md) [2026-02-30]' }), {
    'free.md': '# Free\n',
  });
  expect(await testerFor(linkDate).marked(tree)).toEqual(['[2026-02-30]']);
});

test("links start from the file's own folder, and one written from the root is repaired", async () => {
  const nested = (link: string) =>
    planning(plan(), { 'the costs.md': plan(), 'docs/a.md': plan({ 'Depends on': `[A](${link})` }) });
  expect(await testerFor(targetMissing).marked(nested('../the%20costs.md'))).toEqual([]);
  expect(await testerFor(targetMissing).marked(nested('/plan.md'))).toEqual([]);
  expect(await testerFor(targetMissing).fixed(nested('the%20costs.md#a'))).toEqual({
    'docs/a.md': plan({ 'Depends on': '[A](../the%20costs.md#a)' }),
  });
});

test('a misspelt target is named and not guessed at; an ignored one is not judged', async () => {
  const tree = planning(plan({ Supersedes: '[A](plans.md), [B](build/b.md), [C](../c.md)' }), {
    '.gitignore': 'build/\n',
  });
  expect(await testerFor(targetMissing).findings(tree)).toMatchObject([
    { help: "Did you mean 'plan.md'?", fixable: false },
  ]);
});

test.each([
  ['Depends on', dependencyNewer, supersededNewer],
  ['Supersedes', supersededNewer, dependencyNewer],
])('%s warns of a later date, not of the same', async (field, rule, other) => {
  expect(await testerFor(rule).marked(linking(field, DATED, '2026-05-12'))).toEqual(['[Budget](budget.md)']);
  expect(await testerFor(other).marked(linking(field, DATED, '2026-05-12'))).toEqual([]);
  expect(await testerFor(rule).marked(linking(field, DATED, '2026-05-11'))).toEqual([]);
});

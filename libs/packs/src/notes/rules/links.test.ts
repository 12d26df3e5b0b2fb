import { testerFor } from '@agentlint/testing';
import { expect, test } from 'vitest';
import ambiguousLink from './ambiguous-link';
import brokenLink from './broken-link';
import missingHeading from './missing-heading';
import orphan from './orphan';
import { note, notesFolder } from './shared';

const config = { checks: { links: true, orphans: true } };
const others = {
  'Queue Sizes.md': note('# Billing: the API\n\nText. ^fact', { aliases: '[capacity]' }),
  'billing/limits.md': note('Text.'),
  'search/limits.md': note('Text.'),
  'img/chart.png': 'png',
  'CLAUDE.md': '# Instructions\n',
  '.gitignore': 'private/\n',
};
const linking = (body: string, fields = {}) => notesFolder({ 'index.md': note(body, fields), ...others }, config);

test('every form of link to something that exists resolves', async () => {
  const body = [
    '# Top',
    '[[queue sizes]] [[Queue Sizes.md|label]] [[Queue Sizes#billing-the-api]] [[Queue Sizes#^fact]] [[#Top]]',
    '[[capacity]] [[billing/limits]] [[./search/limits]] [[/search/limits]] ![[chart.png]] [[CLAUDE]] [[private/pay]]',
    '| a |\n|---|\n| [[Queue Sizes\\|label]] |',
  ].join('\n\n');
  for (const rule of [brokenLink, ambiguousLink, missingHeading])
    expect(await testerFor(rule).messages(linking(body))).toEqual([]);
});

test('code, comments, escapes and nested lists are not links', async () => {
  const body = '`[[a]]` \\[[b]] <!-- [[c]] --> [[1]](https://example.com)\n\n    [[d]]\n\n~~~\n[[ -f e ]]\n~~~';
  expect(await testerFor(brokenLink).marked(linking(body, { sizes: '[[1, 2]]' }))).toEqual([]);
});

test('a broken link is marked, in frontmatter too, with the nearest name', async () => {
  const tree = linking('[[Queue Size|label]] ![[plot.png]] [[ing/limits]]', { related: '"[[gone]]"' });
  expect(await testerFor(brokenLink).marked(tree)).toEqual([
    '[[gone]]',
    '[[Queue Size|label]]',
    '[[plot.png]]',
    '[[ing/limits]]',
  ]);
  expect((await testerFor(brokenLink).findings(tree))[1]?.help).toBe("Did you mean 'Queue Sizes'?");
});

test('a name is ambiguous unless it is a whole path', async () => {
  expect(await testerFor(ambiguousLink).messages(linking('[[limits]]'))).toEqual([
    "the wikilink to 'limits' is ambiguous: it fits billing/limits.md, search/limits.md",
  ]);
  const withTop = notesFolder({ 'index.md': note('[[limits]]'), 'limits.md': note('Text.'), ...others }, config);
  expect(await testerFor(ambiguousLink).messages(withTop)).toEqual([]);
});

test('a heading that is not there is marked', async () => {
  expect(await testerFor(missingHeading).marked(linking('[[Queue Sizes#Search]] [[#Gone]]'))).toEqual([
    '[[Queue Sizes#Search]]',
    '[[#Gone]]',
  ]);
});

test('wikilinks and Markdown links from other notes count against orphans; own and fenced ones do not', async () => {
  const tree = notesFolder(
    {
      'index.md': note('[[a|label]], [b](sub/b%20c.md#top) and `[[fenced]]`.'),
      'a.md': note('Text.'),
      'sub/b c.md': note('Text.'),
      'self.md': note('[[self]]'),
      'fenced.md': note('Text.'),
    },
    config,
  );
  expect((await testerFor(orphan).findings(tree)).map(({ file }) => file)).toEqual(['kb/fenced.md', 'kb/self.md']);
});

test('links reach into and out of a notes folder inside another', async () => {
  const files = {
    'a.md': note('[[b]]'),
    'team/agentlint.json': { notes: { stale_days: 90 } },
    'team/b.md': note('[[a]] [[gone]]'),
  };
  expect(await testerFor(brokenLink).marked(notesFolder(files, config))).toEqual(['[[gone]]']);
  expect(await testerFor(orphan).findings(notesFolder(files, config))).toEqual([]);
});

import { testerFor } from '@agentlint/testing';
import { expect, test } from 'vitest';
import rule from './bare-path';
import { plan, planning } from './shared';

const others = { 'docs/a.md': plan(), '_index.md': plan(), '.gitignore': 'build/\n' };
const saying = (body: string) => planning(plan({}, body), others);

test.each([
  ['See docs/a.md.', 'See [docs/a.md](docs/a.md).'],
  ['(./docs/a.md#costs)', '([./docs/a.md#costs](./docs/a.md#costs))'],
  [
    '**docs/a.md**, _plan.md_ and _index.md',
    '**[docs/a.md](docs/a.md)**, _[plan.md](plan.md)_ and [_index.md](_index.md)',
  ],
  ["## plan.md's aim", "## [plan.md](plan.md)'s aim"],
  ['| a |\n|---|\n| plan.md |', '| a |\n|---|\n| [plan.md](plan.md) |'],
])('links the path in %j', async (body, linked) => {
  expect(await testerFor(rule).fixed(saying(body))).toEqual({ 'plan.md': plan({}, linked) });
});

test.each([
  '`docs/a.md`\n\n    docs/a.md\n\n```\ndocs/a.md\n```',
  '[docs/a.md](docs/a.md) ![docs/a.md](a.svg) [docs/a.md][a] [[docs/a.md]]\n\n[a]: docs/a.md',
  'https://example.com/?a=(docs/a.md) www.example.com/a.md example.com/a.md <https://example.com/a.md> me@example.md',
  'See <a href="docs/a.md">docs/a.md</a> <!-- docs/a.md -->',
  'Each skill has a SKILL.md.',
  'All *.md, docs/*.md, {name}.md and .md files; a.mdx, a.md5, ~/a.md, /etc/a.md, build/a.md.',
])('leaves alone %j', async (body) => {
  expect(await testerFor(rule).marked(saying(body))).toEqual([]);
});

test('a path to nothing is marked, and not made a dead link', async () => {
  expect(await testerFor(rule).marked(saying('See docs/gone.md.'))).toEqual(['docs/gone.md']);
  expect(await testerFor(rule).fixed(saying('See docs/gone.md.'))).toEqual({});
});

test('a path from the root gets a link that works from its own folder', async () => {
  const tree = planning(plan(), { 'docs/b.md': plan({}, 'See plan.md.') });
  expect(await testerFor(rule).fixed(tree)).toEqual({ 'docs/b.md': plan({}, 'See [plan.md](../plan.md).') });
});

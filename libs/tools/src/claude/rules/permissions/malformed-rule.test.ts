import { agentWith, withPermissions } from '@agentlint/harness/permissions/examples';
import { testerFor } from '@agentlint/testing';
import { expect, test } from 'vitest';
import rule from './malformed-rule';

const tester = testerFor(rule);

test.each([
  '',
  'Bash()',
  'Bash(ls',
  'Bash(ls) -a',
  'bash(ls)',
  'npm test',
  'Bash(:*)',
  'Read(src:*)',
  'WebFetch(https://example.com)',
  'WebSearch(a*)',
])('reports %j in deny', async (text) => {
  expect(await tester.marked(withPermissions({ deny: [text] }))).toEqual([`"${text}"`]);
});

test.each([
  'Bash(echo (a))',
  'Bash(git:*)',
  'Bash(npm run test:* -- *)',
  'WebFetch(*)',
  'WebFetch(domain:*.example.com)',
  'mcp__a',
  '*',
  'propose_skills',
])('accepts %j in deny', async (text) => {
  expect(await tester.messages(withPermissions({ deny: [text] }))).toEqual([]);
});

test.each([['one rule of several in frontmatter', agentWith('tools: Read, Bash(git add *) grep'), 'grep']])(
  'reports %s',
  async (_, tree, marked) => {
    expect(await tester.marked(tree)).toEqual([marked]);
  },
);

test.each([
  [
    'a deny rule',
    withPermissions({ deny: ['bash(rm *)', 'WebFetch(http://example.com)'] }),
    withPermissions({ deny: ['Bash(rm *)', 'WebFetch(domain:example.com)'] }),
  ],
])('fixes %s', async (_, wrong, right) => {
  const fixed = Object.entries(await tester.fixed(wrong, { aggressive: true })).map(([path, text]) => [
    path,
    JSON.parse(text),
  ]);
  expect(Object.fromEntries(fixed)).toEqual(right.files);
});

test('never switches an allow rule on', async () => {
  const tree = withPermissions({ allow: ['bash(rm *)'] });
  expect(await tester.findings(tree)).toMatchObject([{ fixable: false }]);
  expect(await tester.fixed(tree, { aggressive: true })).toEqual({});
});

import { withPermissions } from '@agentlint/harness/permissions/examples';
import { testerFor } from '@agentlint/testing';
import { expect, test } from 'vitest';
import rule from './never-consulted';

const tester = testerFor(rule);

test.each([
  'Write(src/**)',
  'Glob(src/**)',
  '*',
  'mcp__*',
  'Bash(command:ls)',
  'Agent(model:opus)',
  'Bash(git:* push)',
])('reports %j in allow', async (text) => {
  expect(await tester.marked(withPermissions({ allow: [text] }))).toEqual([`"${text}"`]);
});

test.each([
  'Write',
  'Write(*)',
  'mcp__a__*',
  'mcp__a__get_*',
  'Agent(kit:scout)',
  'Bash(timeout:*)',
  'Bash(npm run test:* -- *)',
])('accepts %j in allow', async (text) => {
  expect(await tester.messages(withPermissions({ allow: [text] }))).toEqual([]);
});

test.each(['NotebookEdit(a)', 'Read(file_path:a)'])('reports %j in deny', async (text) => {
  expect(await tester.marked(withPermissions({ deny: [text] }))).toEqual([`"${text}"`]);
});

test.each(['*', 'mcp__*', 'Agent(model:opus)'])('accepts %j in deny', async (text) => {
  expect(await tester.messages(withPermissions({ deny: [text] }))).toEqual([]);
});

test('is an info beside the rule that works', async () => {
  expect(await tester.findings(withPermissions({ deny: ['Edit(a)', 'Write(a)'] }))).toMatchObject([
    { severity: 'info' },
  ]);
});

test.each([['a deny rule', withPermissions({ deny: ['Write(a)'] }), withPermissions({ deny: ['Edit(a)'] })]])(
  'fixes %s',
  async (_, wrong, right) => {
    const fixed = Object.entries(await tester.fixed(wrong, { aggressive: true })).map(([path, text]) => [
      path,
      JSON.parse(text),
    ]);
    expect(Object.fromEntries(fixed)).toEqual(right.files);
  },
);

test('never switches an allow rule on', async () => {
  const tree = withPermissions({ allow: ['Write(a)'] });
  expect(await tester.findings(tree)).toMatchObject([{ fixable: false }]);
  expect(await tester.fixed(tree, { aggressive: true })).toEqual({});
});

test('reports a variable at the start of a path', async () => {
  const deny = ['Read($HOME/.ssh/**)', 'Read(~/.aws/**)', 'Edit($slug.tsx)', 'Bash($EDITOR *)'];
  expect(await tester.messages(withPermissions({ deny }))).toEqual([
    "'Read($HOME/.ssh/**)' has no effect: Claude Code expands no variable in a rule",
  ]);
});

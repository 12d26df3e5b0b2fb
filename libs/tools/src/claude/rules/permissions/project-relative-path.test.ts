import { withPermissions } from '@agentlint/harness/permissions/examples';
import { testerFor } from '@agentlint/testing';
import { expect, test } from 'vitest';
import rule from './project-relative-path';

const tester = testerFor(rule);

test.each(['Read(/etc/passwd)', 'Edit(/Users/a/**)'])('reports %j in deny', async (text) => {
  expect(await tester.marked(withPermissions({ deny: [text] }))).toEqual([`"${text}"`]);
});

test.each(['Read(//etc/passwd)', 'Read(/src/**)', 'Read(~/.ssh/**)', 'Bash(/usr/bin/a)'])(
  'accepts %j in deny',
  async (text) => {
    expect(await tester.messages(withPermissions({ deny: [text] }))).toEqual([]);
  },
);

test.each([
  ['a folder that the project has', { files: { ...withPermissions({ deny: ['Read(/etc/**)'] }).files, 'etc/a': '' } }],
])('accepts %s', async (_, tree) => {
  expect(await tester.messages(tree)).toEqual([]);
});

test.each([
  ['a deny rule', withPermissions({ deny: ['Read(/etc/**)'] }), withPermissions({ deny: ['Read(//etc/**)'] })],
])('fixes %s', async (_, wrong, right) => {
  const fixed = Object.entries(await tester.fixed(wrong, { aggressive: true })).map(([path, text]) => [
    path,
    JSON.parse(text),
  ]);
  expect(Object.fromEntries(fixed)).toEqual(right.files);
});

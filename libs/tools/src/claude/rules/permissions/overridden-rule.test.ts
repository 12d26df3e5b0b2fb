import { withPermissions } from '@agentlint/harness/permissions/examples';
import { testerFor } from '@agentlint/testing';
import { expect, test } from 'vitest';
import rule from './overridden-rule';

const tester = testerFor(rule);

test.each([
  [
    'the same rule in its other form',
    withPermissions({ allow: ['Bash(git:*)'], deny: ['Bash(git *)'] }),
    '"Bash(git:*)"',
  ],
  ['a denied tool', withPermissions({ ask: ['Bash(ls)'], deny: ['Bash(*)'] }), '"Bash(ls)"'],
])('reports %s', async (_, tree, marked) => {
  expect(await tester.marked(tree)).toEqual([marked]);
});

test.each([['an exception', withPermissions({ allow: ['Bash(git *)'], deny: ['Bash(git push *)'] })]])(
  'accepts %s',
  async (_, tree) => {
    expect(await tester.messages(tree)).toEqual([]);
  },
);

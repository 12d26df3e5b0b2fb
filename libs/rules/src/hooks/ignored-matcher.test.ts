import { withMatcher } from '@agentlint/harness/hooks/examples';
import { testerFor } from '@agentlint/testing';
import { expect, test } from 'vitest';
import rule from './ignored-matcher';

const tester = testerFor(rule);

test.each([['a matcher on Stop', withMatcher('Bash', 'Stop'), '"Bash"']])('reports %s', async (_, tree, marked) => {
  expect(await tester.marked(tree)).toEqual([marked]);
});

test.each([
  ['one that matches all', withMatcher('*', 'Stop')],
  ['an agent name', withMatcher('reviewer', 'SubagentStop')],
])('accepts %s', async (_, tree) => {
  expect(await tester.messages(tree)).toEqual([]);
});

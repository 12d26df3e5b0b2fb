import { withPermissions } from '@agentlint/harness/permissions/examples';
import { testerFor } from '@agentlint/testing';
import { expect, test } from 'vitest';
import rule from './ignored-in-project';

const tester = testerFor(rule);

test.each([
  ['auto', withPermissions({ defaultMode: 'auto' }), '"auto"'],
  ['a key', withPermissions({ blockReadsExemptPaths: [] }), '"blockReadsExemptPaths"'],
])('reports %s', async (_, tree, marked) => {
  expect(await tester.marked(tree)).toEqual([marked]);
});

test.each([['plan', withPermissions({ defaultMode: 'plan' })]])('accepts %s', async (_, tree) => {
  expect(await tester.messages(tree)).toEqual([]);
});

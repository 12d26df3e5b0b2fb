import { withPermissions } from '@agentlint/harness/permissions/examples';
import { testerFor } from '@agentlint/testing';
import { expect, test } from 'vitest';
import rule from './invalid-value';

const tester = testerFor(rule);

test.each([
  ['a string for a list', withPermissions({ allow: 'Bash' }), '"Bash"'],
  ['a number among rules', withPermissions({ deny: ['Bash', 42] }), '42'],
  ['true for disable', withPermissions({ disableAutoMode: true }), 'true'],
  ['a list for the object', withPermissions([]), '[]'],
])('reports %s', async (_, tree, marked) => {
  expect(await tester.marked(tree)).toEqual([marked]);
});

test.each([['an unknown key', withPermissions({ newer: 1 })]])('accepts %s', async (_, tree) => {
  expect(await tester.messages(tree)).toEqual([]);
});

test('never switches a mode on', async () => {
  const tree = withPermissions({ defaultMode: 'bypasspermissions' });
  expect(await tester.findings(tree)).toMatchObject([{ fixable: false }]);
  expect(await tester.fixed(tree)).toEqual({});
});

import { withPermissions } from '@agentlint/harness/permissions/examples';
import { testerFor } from '@agentlint/testing';
import { expect, test } from 'vitest';
import rule from './unknown-key';

const tester = testerFor(rule);

test.each([['an unknown key', withPermissions({ allowedTools: [] }), '"allowedTools"']])(
  'reports %s',
  async (_, tree, marked) => {
    expect(await tester.marked(tree)).toEqual([marked]);
  },
);

test.each([['a known key of the wrong type', withPermissions({ allow: 1 })]])('accepts %s', async (_, tree) => {
  expect(await tester.messages(tree)).toEqual([]);
});

test.each([['deny', withPermissions({ denny: [] }), withPermissions({ deny: [] })]])(
  'fixes %s',
  async (_, wrong, right) => {
    const fixed = Object.entries(await tester.fixed(wrong, { aggressive: true })).map(([path, text]) => [
      path,
      JSON.parse(text),
    ]);
    expect(Object.fromEntries(fixed)).toEqual(right.files);
  },
);

test('never switches allow rules on', async () => {
  const tree = withPermissions({ alow: ['Bash'] });
  expect(await tester.findings(tree)).toMatchObject([{ fixable: false }]);
  expect(await tester.fixed(tree, { aggressive: true })).toEqual({});
});

test.each([
  [false, 'info'],
  [true, 'warning'],
])('rates an unknown switch that is %s as %s', async (value, severity) => {
  expect(await tester.findings(withPermissions({ skipEveryPrompt: value }))).toMatchObject([{ severity }]);
});

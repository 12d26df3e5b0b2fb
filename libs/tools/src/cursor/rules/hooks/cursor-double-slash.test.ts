import { inCursor } from '@agentlint/harness/hooks/examples';
import { testerFor } from '@agentlint/testing';
import { expect, test } from 'vitest';
import rule from './cursor-double-slash';

const tester = testerFor(rule);
const CALL = inCursor({ stop: [{ command: 'curl file:///done' }] });

test.each([['an address', CALL, '///']])('reports %s', async (_, tree, marked) => {
  expect(await tester.marked(tree)).toEqual([marked]);
});

test.each([['a real comment', { files: { '.cursor/hooks.json': '// Ours\n{ "version": 1, "hooks": {} }' } }]])(
  'accepts %s',
  async (_, tree) => {
    expect(await tester.messages(tree)).toEqual([]);
  },
);

test.each([['it without changing the value', CALL, CALL]])('fixes %s', async (_, wrong, right) => {
  const fixed = Object.entries(await tester.fixed(wrong, { aggressive: true })).map(([path, text]) => [
    path,
    JSON.parse(text),
  ]);
  expect(Object.fromEntries(fixed)).toEqual(right.files);
});

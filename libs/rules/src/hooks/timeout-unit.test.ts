import { CHECK, inCursor, withHandler } from '@agentlint/harness/hooks/examples';
import { testerFor } from '@agentlint/testing';
import { expect, test } from 'vitest';
import rule from './timeout-unit';

const tester = testerFor(rule);
const gemini = (timeout) => withHandler({ ...CHECK, timeout }, 'AfterTool', '.gemini/settings.json');

test.each([
  ['milliseconds in Claude Code', withHandler({ ...CHECK, timeout: 30000 }), '30000'],
  ['milliseconds in Cursor', inCursor({ stop: [{ command: 'make', timeout: 2500 }] }), '2500'],
  ['seconds in Gemini', gemini(20), '20'],
])('reports %s', async (_, tree, marked) => {
  expect(await tester.marked(tree)).toEqual([marked]);
});

test.each([
  ['half an hour', withHandler({ ...CHECK, timeout: 1800 })],
  ['half a second in Gemini', gemini(500)],
  ['five seconds in Gemini', gemini(5000)],
])('accepts %s', async (_, tree) => {
  expect(await tester.messages(tree)).toEqual([]);
});

test('leaves the number to a person', async () => {
  const tree = gemini(20);
  expect(await tester.findings(tree)).toMatchObject([{ fixable: false }]);
  expect(await tester.fixed(tree)).toEqual({});
});

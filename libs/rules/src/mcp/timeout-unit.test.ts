import { LOCAL, withServer } from '@agentlint/harness/mcp/examples';
import { testerFor } from '@agentlint/testing';
import { expect, test } from 'vitest';
import rule from './timeout-unit';

const tester = testerFor(rule);
const waiting = (timeout, file?) => withServer({ ...LOCAL, timeout }, file);

test.each([
  ['under a second in Claude Code', waiting(500), '500'],
  ['seconds in Gemini', waiting(30, '.gemini/settings.json'), '30'],
  ['milliseconds in Pi', waiting(30000, '.pi/mcp.json'), '30000'],
])('reports %s', async (_, tree, marked) => {
  expect(await tester.marked(tree)).toEqual([marked]);
});

test.each([
  ['a second', waiting(1000)],
  ['seconds in Pi', waiting(30, '.pi/mcp.json')],
])('accepts %s', async (_, tree) => {
  expect(await tester.messages(tree)).toEqual([]);
});

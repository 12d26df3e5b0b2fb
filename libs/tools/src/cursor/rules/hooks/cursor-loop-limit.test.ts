import { inCursor } from '@agentlint/harness/hooks/examples';
import { testerFor } from '@agentlint/testing';
import { expect, test } from 'vitest';
import rule from './cursor-loop-limit';

const tester = testerFor(rule);

test.each([
  ['the top-level key', { files: { '.cursor/hooks.json': { stop_hook_loop_limit: 3 } } }, '"stop_hook_loop_limit"'],
])('reports %s', async (_, tree, marked) => {
  expect(await tester.marked(tree)).toEqual([marked]);
});

test.each([["a handler's limit", inCursor({ stop: [{ command: 'make', loop_limit: 3 }] })]])(
  'accepts %s',
  async (_, tree) => {
    expect(await tester.messages(tree)).toEqual([]);
  },
);

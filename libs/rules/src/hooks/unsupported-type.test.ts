import { withHandler } from '@agentlint/harness/hooks/examples';
import { testerFor } from '@agentlint/testing';
import { expect, test } from 'vitest';
import rule from './unsupported-type';

const tester = testerFor(rule);
const PROMPT = { type: 'prompt', prompt: 'Done?' };

test.each([
  ['http at startup', withHandler({ type: 'http', url: 'https://example.com' }, 'SessionStart'), '"http"'],
  ['a prompt in Codex', withHandler(PROMPT, 'Stop', '.codex/hooks.json'), '"prompt"'],
])('reports %s', async (_, tree, marked) => {
  expect(await tester.marked(tree)).toEqual([marked]);
});

test.each([
  ['a prompt on a tool event', withHandler(PROMPT, 'PreToolUse')],
  ['an event that no source describes', withHandler(PROMPT, 'Interrupt')],
])('accepts %s', async (_, tree) => {
  expect(await tester.messages(tree)).toEqual([]);
});

import { testerFor } from '@agentlint/testing';
import { expect, test } from 'vitest';
import rule from './invalid-file';

const tester = testerFor(rule);
const file = (path) => (content) => ({ files: { [path]: content } });
const [codex, copilot] = [file('.codex/hooks.json'), file('.github/hooks/a.json')];

test.each([
  ['a schema in Codex', codex({ $schema: 'a', hooks: {} }), '"$schema"'],
  ['a description that is no text', codex({ description: 1, hooks: {} }), '1'],
  ['another version in Copilot', copilot({ version: 2, hooks: {} }), '2'],
  ['a quoted version', copilot({ version: '1', hooks: {} }), '"1"'],
])('reports %s', async (_, tree, marked) => {
  expect(await tester.marked(tree)).toEqual([marked]);
});

test.each([
  ['no version, and a key of its own, in Copilot', copilot({ note: 'a', hooks: {} })],
  ['what hooks/missing-wrapper reports', codex({ Stop: [], hooks: {} })],
])('accepts %s', async (_, tree) => {
  expect(await tester.messages(tree)).toEqual([]);
});

test('corrects a misspelt key', async () => {
  const fixed = await tester.fixed(codex('{ "Description": "a", "hooks": {} }'), { aggressive: true });
  expect(fixed).toEqual({ '.codex/hooks.json': '{ "description": "a", "hooks": {} }' });
});

import { testerFor } from '@agentlint/testing';
import { expect, it } from 'vitest';
import rule from './invalid-yaml';

const tester = testerFor(rule);
const metadata = (text) => ({ files: { 'skills/ship/agents/openai.yaml': text } });

it.each([
  'interface:\n  display_name: "Ship\n  icon_small: a.png\n',
  'policy: {}\npolicy: {}\n',
  'a:\n\tb: c\n',
  '- a\n',
])('reports %j once', async (text) => {
  expect(await tester.messages(metadata(text))).toEqual([expect.stringContaining('so Codex ignores the whole file')]);
});
it('accepts an empty file, and a quoted value that goes on without indentation', () =>
  tester.run({ valid: ['', 'interface:\r\n  default_prompt: "Ship\r\n  it"\r\n'].map(metadata) }));

import { testerFor } from '@agentlint/testing';
import { expect, it } from 'vitest';
import rule from './missing-key';

const tester = testerFor(rule);
const claude = (content) => ({ files: { '.claude/settings.json': content } });

it('reports a status line without its type, and an OpenCode command without its template', async () => {
  const files = {
    ...claude({ statusLine: { command: 'date' } }).files,
    'opencode.json': { command: { ship: { description: 'Ships' } } },
  };
  expect(await tester.messages({ files })).toEqual([
    expect.stringContaining("'statusLine' has no 'type'"),
    expect.stringContaining("'command.ship' has no 'template'"),
  ]);
});

it('points at a prompt that sits inside a table', async () => {
  const files = { '.gemini/commands/go.toml': '[go]\nprompt = "Go"\n' };
  expect(await tester.findings({ files })).toMatchObject([
    { line: 2, severity: 'error', help: "Move 'prompt' out of 'go'." },
  ]);
});

it('reports a misspelt required key once, at that key, and fixes it', async () => {
  const files = { '.gemini/commands/go.toml': 'promt = "Go"\n' };
  expect(await tester.marked({ files })).toEqual(['promt']);
  expect(await tester.fixed({ files })).toEqual({ '.gemini/commands/go.toml': 'prompt = "Go"\n' });
});

it('needs no description', async () => {
  expect(await tester.findings({ files: { '.gemini/commands/go.toml': 'prompt = "Go"\n' } })).toEqual([]);
});

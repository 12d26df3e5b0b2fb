import { CHECK, inCopilot, inCursor, inVersion, withHandler } from '@agentlint/harness/hooks/examples';
import { testerFor } from '@agentlint/testing';
import { expect, test } from 'vitest';
import rule from './invalid-handler';

const tester = testerFor(rule);

test.each([
  ['no command', withHandler({ type: 'command' }), '{'],
  ['no command in Gemini', withHandler({ type: 'command' }, 'AfterTool', '.gemini/settings.json'), '{'],
  ['an empty command', withHandler({ type: 'command', command: ' ' }), '" "'],
  ['another name for the command', withHandler({ type: 'command', script: 'make' }), '"script"'],
  ['an unknown type', withHandler({ ...CHECK, type: 'shell' }), '"shell"'],
  ['a quoted timeout', withHandler({ ...CHECK, timeout: '5' }), '"5"'],
  ['a timeout of zero in Cursor', inCursor({ stop: [{ command: 'make', timeout: 0 }] }), '0'],
  ['a fraction of a second in Codex', withHandler({ ...CHECK, timeout: 1.5 }, 'Stop', '.codex/hooks.json'), '1.5'],
])('reports %s', async (_, tree, marked) => {
  expect(await tester.marked(tree)).toEqual([marked]);
});

test.each([
  ['a prompt without a command', withHandler({ type: 'prompt', prompt: 'Done?' })],
  ['an MCP tool', withHandler({ type: 'mcp_tool', server: 'a', tool: 'b', input: { c: 1 } })],
  ["Cursor's default type and null limit", inCursor({ stop: [{ command: 'make', loop_limit: null }] })],
])('accepts %s', async (_, tree) => {
  expect(await tester.messages(tree)).toEqual([]);
});

test.each([
  ['a missing type', withHandler({ command: CHECK.command }), withHandler(CHECK)],
  ['a misspelt command', withHandler({ type: 'command', comand: CHECK.command }), withHandler(CHECK)],
])('fixes %s', async (_, wrong, right) => {
  const fixed = Object.entries(await tester.fixed(wrong, { aggressive: true })).map(([path, text]) => [
    path,
    JSON.parse(text),
  ]);
  expect(Object.fromEntries(fixed)).toEqual(right.files);
});

test("reports arguments left in a command that has 'args'", async () => {
  expect(await tester.marked(withHandler({ ...CHECK, args: ['HEAD'] }))).toEqual(['"git diff --check"']);
  expect(await tester.marked(withHandler({ ...CHECK, command: '/opt/My Tools/check', args: [] }))).toEqual([]);
});

const BROKEN = { ...CHECK, timeout: 0 };
const agent = (event) => ({
  files: { '.claude/agents/a.md': `---\nhooks: ${JSON.stringify({ [event]: [{ hooks: [BROKEN] }] })}\n---\n` },
});

test.each([
  [withHandler(BROKEN), 'does not load the hook'],
  [withHandler(BROKEN, 'PermissionRequest'), 'rejects the whole file'],
  [inVersion('2.1.112', withHandler(BROKEN)), 'rejects the whole file'],
  [inVersion('2.1.30', withHandler({ type: 'http', url: 'https://example.com' })), "has no 'http' handlers"],
  [agent('PreToolUse'), 'does not load the agent'],
  [inCopilot({ agentStop: [{ exec: 'make', bash: 'make' }] }), 'exclude each other'],
  [inCopilot({ agentStop: [{ type: 'command' }] }), "has no 'bash'"],
])('says what is lost: %#', async (tree, words) => {
  expect(await tester.findings(tree)).toMatchObject([{ severity: 'error', message: expect.stringContaining(words) }]);
});

test('accepts each of the ways in which Copilot takes a command', async () => {
  const agentStop = [{ command: 'a' }, { powershell: 'a' }, { exec: 'a', args: ['b'] }, { hooks: [CHECK] }];
  expect(await tester.messages(inCopilot({ agentStop }))).toEqual([]);
});

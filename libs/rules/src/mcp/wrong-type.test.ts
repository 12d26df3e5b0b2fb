import { LOCAL, withServer } from '@agentlint/harness/mcp/examples';
import { testerFor } from '@agentlint/testing';
import { expect, test } from 'vitest';
import rule from './wrong-type';

const tester = testerFor(rule);

test.each([
  ['a list of servers', { files: { '.mcp.json': { mcpServers: [] } } }, '[]'],
  ['a map in an agent', { files: { '.claude/agents/a.md': '---\nmcpServers: { a: { command: a } }\n---\n' } }, '{'],
  ['a number in env', withServer({ ...LOCAL, env: { PORT: 80 } }), '80'],
  ['a command string in OpenCode', withServer({ type: 'local', command: 'a' }, 'opencode.json'), '"a"'],
])('reports %s', async (_, tree, marked) => {
  expect(await tester.marked(tree)).toEqual([marked]);
});

test.each([
  ['a variable for a number in Gemini', withServer({ ...LOCAL, timeout: '$WAIT' }, '.gemini/settings.json')],
  ['a number in env in VS Code', withServer({ ...LOCAL, env: { PORT: 80 } }, '.vscode/mcp.json')],
  [
    'an unquoted placeholder in OpenCode',
    { files: { 'opencode.json': '{ "mcp": { "a": { "enabled": {env:ON} } } }' } },
  ],
])('accepts %s', async (_, tree) => {
  expect(await tester.messages(tree)).toEqual([]);
});

test('only warns where the tool does', async () => {
  expect(await tester.findings(withServer({ ...LOCAL, args: 'a' }, '.gemini/settings.json'))).toMatchObject([
    { severity: 'warning' },
  ]);
});

test("names the field that lists a server's tools in Codex", async () => {
  const files = { '.codex/config.toml': '[mcp_servers.a]\ncommand = "a"\ntools = { include = ["b"] }\n' };
  expect(await tester.findings({ files })).toMatchObject([
    { severity: 'error', help: expect.stringContaining("'enabled_tools'") },
  ]);
});

test('says whether OpenCode stops, or loses only the server', async () => {
  const mcp = { a: { type: 'local', command: 'a' }, b: { type: 'local', command: 'b', enabled: true } };
  expect(await tester.messages({ files: { 'opencode.json': { mcp } } })).toEqual([
    expect.stringContaining('stops with a config error'),
    expect.stringContaining('does not start the server'),
  ]);
});

import { LOCAL, REMOTE, withServer } from '@agentlint/harness/mcp/examples';
import { testerFor } from '@agentlint/testing';
import { expect, test } from 'vitest';
import rule from './ignored-field';

const tester = testerFor(rule);

test.each([
  ['envFile on a remote server', withServer({ ...REMOTE, envFile: '.env' }, '.cursor/mcp.json'), '"envFile"'],
  [
    'bearer_token',
    { files: { '.codex/config.toml': '[mcp_servers.a]\nurl = "https://example.com"\nbearer_token = "a"\n' } },
    'bearer_token',
  ],
  [
    'a grant in the top-level sandbox',
    { files: { '.vscode/mcp.json': { servers: {}, sandbox: { filesystem: { allowWrite: [], denyRead: [] } } } } },
    '"allowWrite"',
  ],
])('reports %s', async (_, tree, marked) => {
  expect(await tester.marked(tree)).toEqual([marked]);
});

test.each([
  ['an empty env', withServer({ ...REMOTE, env: {} })],
  [
    "a server's own sandbox",
    withServer({ ...LOCAL, sandbox: { filesystem: { allowWrite: ['.'] } } }, '.vscode/mcp.json'),
  ],
])('accepts %s', async (_, tree) => {
  expect(await tester.messages(tree)).toEqual([]);
});

test.each([
  'command = "a"\nurl = "https://example.com"',
  'url = "https://example.com"\nargs = []',
  'command = "a"\nbearer_token_env_var = "TOKEN"',
])('is an error in Codex for %j', async (fields) => {
  expect(await tester.findings({ files: { '.codex/config.toml': `[mcp_servers.a]\n${fields}\n` } })).toMatchObject([
    { severity: 'error', message: expect.stringContaining('Codex does not start') },
  ]);
});

test('knows which of a command and an address the tool takes', async () => {
  const both = { ...LOCAL, url: REMOTE.url };
  expect(await tester.marked(withServer(both))).toEqual(['"url"']);
  expect(await tester.marked(withServer(both, '.pi/mcp.json'))).toEqual(['"command"']);
});

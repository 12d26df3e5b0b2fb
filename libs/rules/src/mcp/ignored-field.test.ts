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

import { withServer } from '@agentlint/harness/mcp/examples';
import { testerFor } from '@agentlint/testing';
import { expect, test } from 'vitest';
import rule from './unrestricted-fetch';

const tester = testerFor(rule);

test.each([
  ['the image', withServer({ command: 'docker', args: ['run', 'mcp/fetch'] }), '"mcp/fetch"'],
  ['the module', withServer({ command: 'python', args: ['-m', 'mcp_server_fetch'] }), '"mcp_server_fetch"'],
])('reports %s', async (_, tree, marked) => {
  expect(await tester.marked(tree)).toEqual([marked]);
});

test.each([
  ['a proxy', withServer({ command: 'mcp-server-fetch', env: { HTTPS_PROXY: 'https://example.com' } })],
  ['another kind of fetching', withServer({ command: 'fetch-invoices-mcp' })],
])('accepts %s', async (_, tree) => {
  expect(await tester.messages(tree)).toEqual([]);
});

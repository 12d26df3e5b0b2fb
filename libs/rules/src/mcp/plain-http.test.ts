import { REMOTE, withServer } from '@agentlint/harness/mcp/examples';
import { testerFor } from '@agentlint/testing';
import { expect, test } from 'vitest';
import rule from './plain-http';

const tester = testerFor(rule);

test.each([
  'http://example.com',
  'ws://10.0.0.1:${PORT}',
  'http://localhost.example.com',
  'http://localhost@example.com',
  '${URL:-http://example.com}',
])('reports %s', async (url) => {
  expect(await tester.marked(withServer({ ...REMOTE, url }))).toEqual([`"${url}"`]);
});

test.each([
  'http://localhost:${PORT}/mcp',
  'http://app.localhost',
  'http://127.1.2.3',
  'http://[::1]:80',
  'http://[::1]',
  'http://${HOST}/mcp',
])('accepts %s', async (url) => {
  expect(await tester.messages(withServer({ ...REMOTE, url }))).toEqual([]);
});

test.each([
  ['a bridge', withServer({ command: 'npx', args: ['mcp-remote', 'http://example.com'] }), '"http://example.com"'],
])('reports %s', async (_, tree, marked) => {
  expect(await tester.marked(tree)).toEqual([marked]);
});

import { REMOTE, withServer } from '@agentlint/harness/mcp/examples';
import { testerFor } from '@agentlint/testing';
import { expect, test } from 'vitest';
import rule from './invalid-url';

const tester = testerFor(rule);

test.each([['no scheme', withServer({ ...REMOTE, url: 'localhost:3000' }), '"localhost:3000"']])(
  'reports %s',
  async (_, tree, marked) => {
    expect(await tester.marked(tree)).toEqual([marked]);
  },
);

test.each([
  ['a variable', withServer({ ...REMOTE, url: '${URL}' })],
  ['a socket', withServer({ ...REMOTE, url: 'unix:///tmp/a.sock' }, '.vscode/mcp.json')],
])('accepts %s', async (_, tree) => {
  expect(await tester.messages(tree)).toEqual([]);
});

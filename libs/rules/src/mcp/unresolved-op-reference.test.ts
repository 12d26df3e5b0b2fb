import { LOCAL, withServer } from '@agentlint/harness/mcp/examples';
import { testerFor } from '@agentlint/testing';
import { expect, test } from 'vitest';
import rule from './unresolved-op-reference';

const tester = testerFor(rule);
const env = { TOKEN: 'op://a/b/c' };

test.each([['env', withServer({ ...LOCAL, env }), '"op://a/b/c"']])('reports %s', async (_, tree, marked) => {
  expect(await tester.marked(tree)).toEqual([marked]);
});

test.each([
  ['op by its path', withServer({ command: '/usr/bin/op', args: ['run', '--', 'a'], env })],
  ['op in a shell', withServer({ command: 'sh', args: ['-c', 'op run -- a'], env })],
  ['a command in Pi', withServer({ ...LOCAL, env: { TOKEN: '!op read op://a/b/c' } }, '.pi/mcp.json')],
])('accepts %s', async (_, tree) => {
  expect(await tester.messages(tree)).toEqual([]);
});

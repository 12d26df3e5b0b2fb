import { LOCAL, withServer } from '@agentlint/harness/mcp/examples';
import { testerFor } from '@agentlint/testing';
import { expect, test } from 'vitest';
import rule from './servers-in-settings';

const tester = testerFor(rule);

test.each([
  ['Claude Code', withServer(LOCAL, '.claude/settings.json'), '"mcpServers"'],
  ['Pi', withServer(LOCAL, '.pi/settings.json'), '"mcpServers"'],
])('reports %s', async (_, tree, marked) => {
  expect(await tester.marked(tree)).toEqual([marked]);
});

test.each([['a list of enabled servers', { files: { '.claude/settings.json': { enabledMcpjsonServers: ['a'] } } }]])(
  'accepts %s',
  async (_, tree) => {
    expect(await tester.messages(tree)).toEqual([]);
  },
);

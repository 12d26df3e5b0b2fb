import { LOCAL } from '@agentlint/harness/mcp/examples';
import { testerFor } from '@agentlint/testing';
import { expect, test } from 'vitest';
import rule from './reserved-name';

const tester = testerFor(rule);
const named = (name, file = '.mcp.json') => ({ files: { [file]: { mcpServers: { [name]: LOCAL } } } });

test.each([['workspace', named('workspace'), '"workspace"']])('reports %s', async (_, tree, marked) => {
  expect(await tester.marked(tree)).toEqual([marked]);
});

test.each([
  ['a longer name', named('workspace-tools')],
  ['another tool', { ...named('workspace', '.cursor/mcp.json'), checksNothing: true }],
])('accepts %s', async (_, tree) => {
  expect(await tester.messages(tree)).toEqual([]);
});

import { LOCAL, withServer } from '@agentlint/harness/mcp/examples';
import { testerFor } from '@agentlint/testing';
import { expect, test } from 'vitest';
import rule from './duplicate-server';

const tester = testerFor(rule);

test.each([
  ['the later name', { files: { '.vscode/mcp.json': '{ "servers": { "a": {}, "b": {}, "a": {} } }' } }, '"a"'],
])('reports %s', async (_, tree, marked) => {
  expect(await tester.marked(tree)).toEqual([marked]);
});

test.each([
  ['one name in two files', { files: { ...withServer(LOCAL).files, ...withServer(LOCAL, 'api/.mcp.json').files } }],
])('accepts %s', async (_, tree) => {
  expect(await tester.messages(tree)).toEqual([]);
});

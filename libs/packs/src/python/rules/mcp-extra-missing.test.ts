import { expect, it } from 'vitest';
import { testerFor } from '@agentlint/testing';
import { tides, YAML_EXTRA } from './example';
import rule from './mcp-extra-missing';

const tester = testerFor(rule);

it.each([
  [
    'a server.py that uses the SDK',
    tides({ 'server.py': 'from fastmcp import FastMCP' }, YAML_EXTRA),
    ['optional-dependencies'],
  ],
])('marks %s', async (_, tree, marked) => {
  expect(await tester.marked(tree)).toEqual(marked);
});

it.each([
  ['another sort of server.py', tides({ 'server.py': 'import http.server\nfrom .mcp import a' })],
  ["Poetry's extra", tides({ 'mcp_server.py': '' }, '[tool.poetry.extras]\nmcp = ["mcp"]')],
])('accepts %s', async (_, tree) => {
  expect(await tester.findings(tree)).toEqual([]);
});

import { expect, it } from 'vitest';
import { testerFor } from '@agentlint/testing';
import { tides, withTool } from './example';
import rule from './tool-docstring-missing';

const tester = testerFor(rule);

it.each([
  ['a short docstring', withTool('def a():\n  "   123456789   "'), ['a']],
  ['a nested tool with a bare decorator', tides({ 'server.py': 'def build():\n  @tool\n  async def a(): ...' }), ['a']],
])('marks %s', async (_, tree, marked) => {
  expect(await tester.marked(tree)).toEqual(marked);
});

it.each([
  ['ten characters', withTool('def a():\n  "1234567890"')],
  [
    'other decorators',
    tides({ 'mcp_server.py': '@app.list_tools()\n@app.call_tool()\n@functools.wraps(tool)\ndef a(): ...' }),
  ],
  ['other files', tides({ 'a.py': '@app.tool()\ndef a(): ...' })],
])('accepts %s', async (_, tree) => {
  expect(await tester.findings(tree)).toEqual([]);
});

import { testerFor } from '@agentlint/testing';
import { expect, it } from 'vitest';
import rule from './duplicate-key';

const tester = testerFor(rule);

it('points at the later key and names the line that is lost', async () => {
  const files = { '.claude/settings.json': '{ "hooks": {\n"Stop": [],\n"Stop": [] } }' };
  expect(await tester.findings({ files })).toMatchObject([
    { line: 3, column: 1, endColumn: 7, message: expect.stringContaining('line 2') },
  ]);
});

it('leaves server names to the MCP rules, but not their fields', async () => {
  const files = { '.mcp.json': '{ "mcpServers": { "a": {}, "a": { "args": [], "args": [] } } }' };
  expect(await tester.marked({ files })).toEqual(['"args"']);
});

it('accepts one key in two objects, and keys that serve as comments', async () => {
  const files = { '.claude/settings.json': '{ "//": "a", "//": "b", "env": { "model": "a" }, "model": "b" }' };
  expect(await tester.findings({ files })).toEqual([]);
});

import { testerFor } from '@agentlint/testing';
import { expect, test } from 'vitest';
import rule from './unknown-server';

const tester = testerFor(rule);
const mcpServers = { github: { command: 'a' }, 'docs.site': { command: 'b' } };
const claude = (settings) => ({ files: { '.mcp.json': { mcpServers }, 'api/.claude/settings.json': settings } });
const denying = (...deny) => claude({ permissions: { deny } });

test.each([
  [denying('mcp__GitHub__merge', 'mcp__GitHub__push'), '"mcp__GitHub__merge"'],
  [denying('mcp__github-mcp'), '"mcp__github-mcp"'],
  [claude({ disabledMcpjsonServers: ['tracker'] }), '"tracker"'],
  [{ files: { '.gemini/settings.json': { mcpServers, mcp: { excluded: ['githb'] } } } }, '"githb"'],
  [
    {
      files: {
        'opencode.json': { mcp: { github: { type: 'local', command: ['a'] } }, permission: { 'githb_*': 'deny' } },
      },
    },
    '"githb_*"',
  ],
  [
    { files: { '.cursor/mcp.json': { mcpServers }, '.cursor/cli.json': { permissions: { deny: ['Mcp(githb:*)'] } } } },
    '"Mcp(githb:*)"',
  ],
])('reports %j', async (tree, marked) => {
  expect(await tester.marked(tree)).toEqual([marked]);
});

test.each([
  denying('mcp__github__merge', 'mcp__docs_site', 'mcp__gitlab', 'mcp__git*'),
  { files: { '.claude/settings.json': { enabledMcpjsonServers: ['tracker'] } } },
])('accepts %j', async (tree) => {
  expect(await tester.messages(tree)).toEqual([]);
});

import { lint } from '@agentlint/api';
import { withTree } from '@agentlint/testing';
import { expect, it } from 'vitest';

const SERVERS = { mcpServers: { docs: { command: 'docs' } } };
const helps = (files) => withTree({ files }, async (cwd) => (await lint({ cwd })).findings.map(({ help }) => help));

it.each([
  ['.cursor/mcp-configs/mcp-servers.json', '.cursor/mcp.json'],
  ['.cursor/mcp_config.json', '.cursor/mcp.json'],
  ['.kiro/mcp.json', '.kiro/settings/mcp.json'],
  ['.github/.mcp.json', '.github/mcp.json'],
])('says where the servers of %s belong', async (path, meant) => {
  expect(await helps({ [`api/${path}`]: SERVERS })).toEqual([expect.stringContaining(meant)]);
});

it.each([
  { '.cursor/mcp.example.json': SERVERS },
  { '.cursor/mcp-state.json': { seen: [] } },
  { '.cursor/mcp-extra.json': SERVERS, '.cursor/mcp.json': SERVERS },
])('accepts %j', async (files) => {
  expect(await helps(files)).toEqual([]);
});

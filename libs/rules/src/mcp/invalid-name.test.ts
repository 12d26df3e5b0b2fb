import { LOCAL } from '@agentlint/harness/mcp/examples';
import { testerFor } from '@agentlint/testing';
import { expect, test } from 'vitest';
import rule from './invalid-name';

test('allows each tool its own characters', async () => {
  const files = {
    '.codex/config.toml': '[mcp_servers."a b"]\ncommand = "a"\n[mcp_servers."@a/b.c"]\ncommand = "a"\n',
    '.pi/mcp.json': { mcpServers: { 'a.b': LOCAL, 'a_b-2': LOCAL } },
    '.mcp.json': { mcpServers: { 'a b': LOCAL } },
  };
  expect(await testerFor(rule).marked({ files })).toEqual(['"a b"', '"a.b"']);
});

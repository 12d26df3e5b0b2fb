import { testerFor } from '@agentlint/testing';
import { expect, it } from 'vitest';
import { underPolicy, withServer } from './examples';
import rule from './unapproved-server';

const tester = testerFor(rule);
const servers = [
  'https://mcp.example.com/*',
  'https://*.acme.dev/mcp',
  '@acme/*',
  'ghcr.io/acme/*',
  'notes-mcp',
  'tools/mcp/**',
];
const serverOf = (line) =>
  line.startsWith('http') ? { url: line } : { command: line.split(' ')[0], args: line.split(' ').slice(1) };

it.each([
  'https://mcp.example.com/a/b?team=1',
  'https://MCP.example.com:443',
  'https://docs.acme.dev/mcp/',
  'npx -y @acme/db@1.2.3 --port 1',
  'cmd /c npx.cmd -y @acme/db',
  'op run -- pnpm dlx @acme/db',
  'npx -p @acme/kit kit-server',
  'npx -y mcp-remote@0.1.0 https://mcp.example.com/sse',
  'docker run -i --rm -e TOKEN ghcr.io/acme/db:1.0.0',
  'uvx notes-mcp==1.0',
  'notes-mcp --stdio',
  'node ./tools/mcp/db.js',
  'uv run tools/mcp/db.py',
])('approves %s', async (line) => {
  expect(await tester.messages(withServer({ servers }, serverOf(line)))).toEqual([]);
});

it.each([
  'https://mcp.example.com.example.org/docs',
  'https://mcp.example.com@example.org/docs',
  'https://example.org/.acme.dev/mcp',
  'https://${HOST}.acme.dev/mcp',
  'http://mcp.example.com/docs',
  'npx -y other @acme/db',
  'npx -p other @acme/db',
  'npx -y @acme/db@npm:other@1.0.0',
  'npx --registry=https://example.org @acme/db',
  'npx -y mcp-remote https://example.org/sse',
  'uvx --with other notes-mcp',
  'uv run --with notes-mcp other',
  'docker run -e ghcr.io/acme/db other',
  'node tools/mcp/../other.js',
])('refuses %s', async (line) => {
  expect(await tester.marked(withServer({ servers }, serverOf(line)))).toEqual(['"docs"']);
});

it('holds below the folder, where a nested config can only narrow it', async () => {
  const tree = underPolicy(
    { servers: ['https://mcp.example.com/*'], reason: 'Security reviews each server.' },
    {
      'ui/agentlint.json': { policy: [{ servers: ['*'] }] },
      'ui/.cursor/mcp.json': { mcpServers: { docs: { url: 'https://example.org/mcp' } } },
    },
  );
  expect(await tester.messages(tree)).toEqual([
    "Cursor gets the server 'docs' from 'https://example.org/mcp', which is not approved for the workspace root (Security reviews each server.)",
  ]);
});

it('keeps to the tagged projects and the named tools', async () => {
  const config = { mcpServers: { docs: { command: 'docs' } } };
  const tree = underPolicy(
    { tags: ['type:*'], platforms: ['cursor'], servers: [] },
    {
      'cart/project.json': { tags: ['type:app'] },
      'cart/deep/.cursor/mcp.json': config,
      'cart/.gemini/settings.json': config,
      'ui/.cursor/mcp.json': config,
    },
  );
  expect((await tester.findings(tree)).map(({ file }) => file)).toEqual(['cart/deep/.cursor/mcp.json']);
});

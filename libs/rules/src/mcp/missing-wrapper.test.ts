import { LOCAL, withServer } from '@agentlint/harness/mcp/examples';
import { testerFor } from '@agentlint/testing';
import { expect, test } from 'vitest';
import rule from './missing-wrapper';

const tester = testerFor(rule);
const codex = (text) => ({ files: { '.codex/config.toml': text } });
const plugin = (content) => ({ files: { '.claude-plugin/plugin.json': { name: 'a' }, '.mcp.json': content } });

test.each([
  ['bare servers', { files: { '.mcp.json': { catalog: LOCAL } } }, '"catalog"'],
  ['an empty object', { files: { '.mcp.json': {} } }, '{'],
  ['a server beside the wrapper', { files: { '.mcp.json': { mcpServers: {}, catalog: LOCAL } } }, '"catalog"'],
  ['servers in a plugin', plugin({ servers: { catalog: LOCAL } }), '"servers"'],
  ['mcpServers in Codex', codex('[mcpServers.a]\ncommand = "a"\n'), 'mcpServers'],
  ['mcp.servers in Codex', codex('[mcp.servers.a]\ncommand = "a"\n'), 'mcp'],
  ['mcpServers in OpenCode', { files: { 'opencode.json': { mcpServers: {} } } }, '"mcpServers"'],
])('reports %s', async (_, tree, marked) => {
  expect(await tester.marked(tree)).toEqual([marked]);
});

test.each([
  ['bare servers in a plugin, one named mcp', plugin({ mcp: LOCAL })],
  ["Gemini's own mcp settings", { files: { '.gemini/settings.json': { mcp: { allowed: ['a'] } } } }],
  ['inputs alone in VS Code', { files: { '.vscode/mcp.json': { inputs: [] } } }],
])('accepts %s', async (_, tree) => {
  expect(await tester.messages(tree)).toEqual([]);
});

test.each([
  ['bare servers', { files: { '.mcp.json': { catalog: LOCAL } } }, withServer(LOCAL)],
  [
    "Claude Code's wrapper in VS Code",
    { files: { '.vscode/mcp.json': withServer(LOCAL).files['.mcp.json'] } },
    withServer(LOCAL, '.vscode/mcp.json'),
  ],
])('fixes %s', async (_, wrong, right) => {
  const fixed = Object.entries(await tester.fixed(wrong, { aggressive: true })).map(([path, text]) => [
    path,
    JSON.parse(text),
  ]);
  expect(Object.fromEntries(fixed)).toEqual(right.files);
});

test.each([
  ['among plugin components', { 'src/config/.mcp.json': { a: LOCAL }, 'src/skills/a/SKILL.md': '' }, 0],
  ['in a plugin of Codex', { '.mcp.json': { a: LOCAL }, '.codex-plugin/plugin.json': {} }, 0],
  ['in a package', { 'src/.mcp.json': { a: LOCAL }, 'src/skills/a/SKILL.md': '', 'src/package.json': {} }, 1],
  ['below components at the root', { 'api/.mcp.json': { a: LOCAL }, 'skills/a/SKILL.md': '' }, 1],
])("tells a plugin's source from a project's file: %s", async (_, files, count) => {
  expect(await tester.messages({ files })).toHaveLength(count);
});

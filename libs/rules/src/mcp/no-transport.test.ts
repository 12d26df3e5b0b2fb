import { LOCAL, REMOTE, withServer } from '@agentlint/harness/mcp/examples';
import { testerFor } from '@agentlint/testing';
import { expect, test } from 'vitest';
import rule from './no-transport';

const tester = testerFor(rule);
const codex = (text) => ({ files: { '.codex/config.toml': text } });

test.each([
  ['neither field', withServer({ args: [] }), '"catalog"'],
  ['a url without a type', withServer({ url: REMOTE.url }), '"catalog"'],
  ['a type that does not fit', withServer({ type: 'stdio', url: REMOTE.url }), '"catalog"'],
  ["another tool's field", withServer({ serverUrl: REMOTE.url }, '.cursor/mcp.json'), '"serverUrl"'],
  ['a field that Pi cannot adjust', withServer({ timeout: 5 }, '.pi/mcp.json'), '"catalog"'],
  ['an empty command', withServer({ command: '' }), '""'],
  ['an empty list in OpenCode', withServer({ type: 'local', command: [] }, 'opencode.json'), '[]'],
  ['a manifest', { files: { '.claude-plugin/plugin.json': { name: 'a', mcpServers: { catalog: {} } } } }, '"catalog"'],
  ['an agent', { files: { '.claude/agents/a.md': '---\nmcpServers:\n  - github\n  - catalog: {}\n---\n' } }, 'catalog'],
])('reports %s', async (_, tree, marked) => {
  expect(await tester.marked(tree)).toEqual([marked]);
});

test.each([
  ['a url alone in Cursor', withServer({ url: REMOTE.url }, '.cursor/mcp.json')],
  ["Gemini's httpUrl", withServer({ httpUrl: REMOTE.url }, '.gemini/settings.json')],
  ['a switch in OpenCode', withServer({ enabled: false }, 'opencode.json')],
  ['a switch in Codex', codex('[mcp_servers.a]\nenabled = false\n')],
  ['an adjustment in Pi', withServer({ exposure: 'direct' }, '.pi/mcp.json')],
  [
    'more fields for a server of the Codex config above',
    {
      files: {
        '.codex/config.toml': '[mcp_servers.a]\ncommand = "a"\n',
        'api/.codex/config.toml': '[mcp_servers.a]\nargs = []\n',
      },
    },
  ],
])('accepts %s', async (_, tree) => {
  expect(await tester.messages(tree)).toEqual([]);
});

test('needs no type in VS Code, which infers it', async () => {
  expect(await tester.findings(withServer({ url: REMOTE.url }, '.vscode/mcp.json'))).toEqual([]);
});

test.each([
  ['a missing type', withServer({ url: REMOTE.url }), withServer(REMOTE)],
  ['a misspelt command', withServer({ comand: LOCAL.command }), withServer(LOCAL)],
])('fixes %s', async (_, wrong, right) => {
  const fixed = Object.entries(await tester.fixed(wrong, { aggressive: true })).map(([path, text]) => [
    path,
    JSON.parse(text),
  ]);
  expect(Object.fromEntries(fixed)).toEqual(right.files);
});

test('does not guess between http and sse', async () => {
  const tree = withServer({ url: 'https://example.com' });
  expect(await tester.findings(tree)).toMatchObject([{ fixable: false }]);
  expect(await tester.fixed(tree, { aggressive: true })).toEqual({});
});

test("asks for no type in another tool's plugin", async () => {
  const files = {
    '.mcp.json': { mcpServers: { a: { url: 'https://example.com/mcp' } } },
    '.codex-plugin/plugin.json': {},
  };
  expect(await testerFor(rule).messages({ files })).toEqual([]);
  expect(await testerFor(rule).messages({ files: { ...files, '.claude/settings.json': {} } })).toHaveLength(1);
});

test('takes an empty address in a plugin for a placeholder', async () => {
  const inPlugin = (catalog) => ({
    files: { 'kit/.claude-plugin/plugin.json': { name: 'kit' }, 'kit/.mcp.json': { mcpServers: { catalog } } },
  });
  const blank = { type: 'http', url: '' };
  expect(await tester.findings(inPlugin(blank))).toMatchObject([{ severity: 'info' }]);
  expect(await tester.findings(inPlugin({ command: '' }))).toMatchObject([{ severity: 'error' }]);
  expect(await tester.findings(withServer(blank))).toMatchObject([{ severity: 'error' }]);
});

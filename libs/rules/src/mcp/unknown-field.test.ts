import { LOCAL, withServer } from '@agentlint/harness/mcp/examples';
import { testerFor } from '@agentlint/testing';
import { expect, test } from 'vitest';
import rule from './unknown-field';

const tester = testerFor(rule);
const codex = (text) => ({ files: { '.codex/config.toml': text } });

test.each([
  ['an unknown field', withServer({ ...LOCAL, restart: true }), '"restart"'],
  ['env in OpenCode', withServer({ type: 'local', command: ['a'], env: {} }, 'opencode.json'), '"env"'],
  ['headers in Codex', codex('[mcp_servers.a]\nurl = "https://example.com"\nheaders = {}\n'), 'headers'],
])('reports %s', async (_, tree, marked) => {
  expect(await tester.marked(tree)).toEqual([marked]);
});

test.each([
  ['comments', withServer({ ...LOCAL, _docs: 'a', $comment: 'b', '//': 'c' })],
  ["Copilot's tools", withServer({ ...LOCAL, tools: ['*'] })],
  ['a rare field', codex('[mcp_servers.a]\ncommand = "a"\nsupports_parallel_tool_calls = true\n')],
  ['disabled in OpenCode', withServer({ type: 'local', command: ['a'], disabled: true }, 'opencode.json')],
  ['a stand-in, which is reported as a missing transport', withServer({ comand: 'a' })],
])('accepts %s', async (_, tree) => {
  expect(await tester.messages(tree)).toEqual([]);
});

test.each([['a slip', withServer({ ...LOCAL, arsg: [] }), withServer({ ...LOCAL, args: [] })]])(
  'fixes %s',
  async (_, wrong, right) => {
    const fixed = Object.entries(await tester.fixed(wrong, { aggressive: true })).map(([path, text]) => [
      path,
      JSON.parse(text),
    ]);
    expect(Object.fromEntries(fixed)).toEqual(right.files);
  },
);

test('never makes a server trusted', async () => {
  const tree = withServer({ ...LOCAL, trsut: true }, '.gemini/settings.json');
  expect(await tester.findings(tree)).toMatchObject([{ fixable: false }]);
  expect(await tester.fixed(tree, { aggressive: true })).toEqual({});
});

test.each([
  [codex('[mcp_servers.a]\ncommand = "a"\ndisabled = true\n'), "Set 'enabled' to false instead."],
  [withServer({ ...LOCAL, disabled: true }, '.pi/mcp.json'), "Set 'enabled' to false instead."],
  [withServer({ ...LOCAL, enabled: false }, '.github/mcp.json'), "Set 'disabled' to true instead."],
])("reports another tool's way to switch a server off", async (tree, help) => {
  expect(await tester.findings(tree)).toMatchObject([{ help, fixable: false }]);
});

test("knows the spelling of Gemini CLI's agents", async () => {
  const text = '---\nmcp_servers:\n  a: { command: a, includeTools: [b], exclude_tools: [c] }\n---\n';
  expect(await tester.marked({ files: { '.gemini/agents/a.md': text } })).toEqual(['includeTools']);
});

test.each([
  [{ disabled: false }, 'info'],
  [{ autoApprove: [] }, 'info'],
  [{ disabled: true }, 'warning'],
  [{ autoApprove: ['search'] }, 'warning'],
])('rates %j in Cursor as %s', async (field, severity) => {
  expect(await tester.findings(withServer({ ...LOCAL, ...field }, '.cursor/mcp.json'))).toMatchObject([{ severity }]);
});

test('a description is an info', async () => {
  const files = { '.mcp.json': { mcpServers: { a: { command: 'a', description: 'Tracks issues' } } } };
  expect(await tester.findings({ files })).toMatchObject([{ severity: 'info' }]);
});

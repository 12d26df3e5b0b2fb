import { LOCAL, REMOTE, withServer } from '@agentlint/harness/mcp/examples';
import { testerFor } from '@agentlint/testing';
import { expect, test } from 'vitest';
import rule from './unexpanded-variable';

const tester = testerFor(rule);
const passing = (value, file?) => withServer({ ...LOCAL, args: [value] }, file);
const opencode = (value) => withServer({ type: 'local', command: ['a'], environment: { A: value } }, 'opencode.json');

test.each([
  ['a bare name', withServer({ ...REMOTE, headers: { Authorization: 'Bearer $TOKEN' } }), '$TOKEN'],
  ["VS Code's input", passing('${input:token}'), '${input:token}'],
  [
    'any variable in Codex',
    { files: { '.codex/config.toml': '[mcp_servers.a]\ncommand = "a"\nenv = { A = "${TOKEN}" }\n' } },
    '${TOKEN}',
  ],
])('reports %s', async (_, tree, marked) => {
  expect(await tester.marked(tree)).toEqual([marked]);
});

test.each([
  ['a default', passing('${TOKEN:-none}')],
  ['a shell', withServer({ command: 'sh', args: ['-c', 'a $TOKEN'] })],
  ['a dollar in text', passing('pa$SWORD?$filter=$1')],
  ['a bare name in Gemini', passing('$TOKEN', '.gemini/settings.json')],
  ['editor variables', passing('${workspaceFolder}${/}${config:a.b}', '.vscode/mcp.json')],
  ['a command in Pi', withServer({ ...LOCAL, env: { A: '!echo ${env:A}' } }, '.pi/mcp.json')],
])('accepts %s', async (_, tree) => {
  expect(await tester.messages(tree)).toEqual([]);
});

test.each([
  ['a bare name', passing('$TOKEN'), passing('${TOKEN}')],
  ["Cursor's form", passing('${env:TOKEN}'), passing('${TOKEN}')],
  ['the project folder', passing('${CLAUDE_PROJECT_DIR}/a'), passing('${CLAUDE_PROJECT_DIR:-.}/a')],
  ['VS Code', passing('${TOKEN}', '.vscode/mcp.json'), passing('${env:TOKEN}', '.vscode/mcp.json')],
  ['OpenCode', opencode('${TOKEN}'), opencode('{env:TOKEN}')],
])('fixes %s', async (_, wrong, right) => {
  const fixed = Object.entries(await tester.fixed(wrong, { aggressive: true })).map(([path, text]) => [
    path,
    JSON.parse(text),
  ]);
  expect(Object.fromEntries(fixed)).toEqual(right.files);
});

test.each([
  ['an argument in Pi', passing('${REGION}', '.pi/mcp.json'), "'env'"],
  ['the project folder in a command', withServer({ command: '${CLAUDE_PROJECT_DIR}/a' }), 'on the PATH'],
])('offers no other spelling for %s', async (_, tree, help) => {
  expect(await tester.findings(tree)).toMatchObject([{ help: expect.stringContaining(help), fixable: false }]);
});

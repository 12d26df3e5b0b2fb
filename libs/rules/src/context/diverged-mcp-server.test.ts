import { FAKE_TOKEN, testerFor } from '@agentlint/testing';
import { expect, test } from 'vitest';
import rule from './diverged-mcp-server';

const tester = testerFor(rule);
const servers = (tracker) => ({ mcpServers: { tracker } });
const pair = (claude, cursor) => ({ files: { '.mcp.json': servers(claude), '.cursor/mcp.json': servers(cursor) } });
const npx = (...args) => ({ command: 'npx', args });

test.each([
  ['command', npx('tracker@2'), npx('tracker@1'), '"tracker@1"'],
  ['command', npx('tracker', '--read-only'), npx('tracker'), '"tracker"'],
  ['address', { type: 'http', url: 'https://a.example/v2' }, { url: 'https://a.example/v1' }, '"https://a.example/v1"'],
  ['transport', { type: 'http', url: 'https://a.example' }, npx('other'), '"tracker"'],
  ['environment', { ...npx('t'), env: { LEVEL: 'debug' } }, { ...npx('t'), env: { LEVEL: 'info' } }, '"info"'],
])('finds a difference in the %s', async (part, claude, cursor, marked) => {
  expect(await tester.marked(pair(claude, cursor))).toEqual([marked]);
  expect(await tester.messages(pair(claude, cursor))).toEqual([
    expect.stringContaining(`in its ${part} from its copy on line 3 of '.mcp.json'`),
  ]);
});

test('one local server in every dialect is no drift', async () => {
  const files = {
    '.mcp.json': servers({
      ...npx('-y', 'tracker', '${CLAUDE_PROJECT_DIR}/db', '--client=claude-code'),
      env: { KEY: '${KEY}' },
    }),
    '.codex/config.toml':
      '[mcp_servers.tracker]\ncommand = "npx"\nargs = ["tracker", "db", "--client=codex"]\nenv = { KEY = "stated" }\n',
    '.vscode/mcp.json': {
      servers: {
        tracker: { ...npx('tracker', '${workspaceFolder}/db', '--client=vscode'), env: { KEY: '${input:key}' } },
      },
    },
    'opencode.json': {
      mcp: {
        tracker: {
          type: 'local',
          command: ['npx', 'tracker', './db', '--client=opencode'],
          environment: { KEY: '{env:KEY}' },
        },
      },
    },
    '.pi/mcp.json': servers({ enabled: false }),
  };
  for (const [path, content] of Object.entries(files)) {
    expect(await tester.messages({ files: { '.mcp.json': files['.mcp.json'], [path]: content } })).toEqual([]);
  }
});

test('one remote server is the same through httpUrl or mcp-remote', async () => {
  const { files } = pair(
    { type: 'http', url: 'https://a.example/mcp' },
    npx('-y', 'mcp-remote', 'https://a.example/mcp/'),
  );
  expect(
    await tester.messages({
      files: { ...files, '.gemini/settings.json': servers({ httpUrl: 'https://a.example/mcp' }) },
    }),
  ).toEqual([]);
});

test('copies that agree with each other give one finding, which repeats no value', async () => {
  const { files } = pair(npx('tracker', FAKE_TOKEN), npx('tracker', 'other'));
  const findings = await tester.findings({ files: { ...files, '.gemini/settings.json': files['.cursor/mcp.json'] } });
  expect(findings.map(({ file }) => file)).toEqual(['.cursor/mcp.json']);
  expect(findings[0].message).not.toMatch(/ghp|\*\*\*/);
});

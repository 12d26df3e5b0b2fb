import { openSession } from '@agentlint/api';
import { testerFor, withTree } from '@agentlint/testing';
import { expect, it } from 'vitest';
import rule from './missing-server';

const tester = testerFor(rule);
const url = 'https://mcp.example.com/docs';
const team = (files, platforms = ['claude', 'codex', 'gemini']) => ({
  files: {
    'agentlint.json': { platforms, sync: {} },
    '.mcp.json': { mcpServers: { docs: { type: 'http', url } } },
    ...files,
  },
});

it('reports a server once, however many tools have it or lack it', async () => {
  expect(await tester.messages(team({}))).toEqual([
    expect.stringContaining("'docs' is not set up for Codex and Gemini CLI"),
  ]);
  const findings = await tester.findings(team({ '.codex/config.toml': `[mcp_servers.docs]\nurl = "${url}"\n` }));
  expect(findings).toMatchObject([{ file: '.mcp.json', message: expect.stringContaining('for Gemini CLI,') }]);
});

it.each([
  ['under another name', { '.codex/config.toml': `[mcp_servers.manual]\nurl = "${url}"\n` }, ['claude', 'codex']],
  ['in a file that does not parse', { '.codex/config.toml': '[mcp_servers.docs\n' }, ['claude', 'codex']],
  ["in another tool's file that it reads", {}, ['claude', 'copilot']],
])('does not miss one that is %s', async (_, files, platforms) => {
  expect(await tester.findings(team(files, platforms))).toEqual([]);
});

it("neither reports nor reads another tool's files without a sync section", async () => {
  const off = team({ 'agentlint.json': { platforms: ['claude', 'codex'] } });
  const readsCodex = (tree) =>
    withTree(tree, async (root) => {
      const session = openSession({ root, record: true });
      const { footprint } = await session.trace([session.finder.subjectAt('.mcp.json')]);
      return [...footprint.paths].includes('.codex/config.toml');
    });
  expect(await tester.findings(off)).toEqual([]);
  expect([await readsCodex(off), await readsCodex(team({}))]).toEqual([false, true]);
});

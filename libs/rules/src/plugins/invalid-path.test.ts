import { testerFor } from '@agentlint/testing';
import { expect, it } from 'vitest';
import { AGENT, listing, marketplace, plugin } from '@agentlint/harness/plugins/examples';
import rule from './invalid-path';

const tester = testerFor(rule);

it.each([
  [{ agents: './team/' }, 'is not a .md file'],
  [{ agents: ['team'] }, 'is not a .md file'],
  [{ skills: './ship/SKILL.md' }, 'not a folder'],
  [{ hooks: './hooks' }, 'is not a .json file'],
  [{ skills: '../shared' }, 'outside the plugin'],
  [{ skills: './a/../../b' }, 'outside the plugin'],
  [{ outputStyles: '/styles' }, 'outside the plugin'],
  [{ commands: { go: { source: 'go.md' } } }, "does not start with './'"],
  [{ experimental: { themes: '${CLAUDE_PLUGIN_ROOT}/themes' } }, "does not start with './'"],
])('refuses %j', async (keys, fault) => {
  expect(await tester.messages(plugin(keys))).toEqual([expect.stringContaining(fault)]);
});

it.each(['release-kit', './a/../release-kit', 'https://example.com/kit.git'])(
  'refuses the source %j',
  async (source) => {
    expect(await tester.marked(listing({ source }))).toEqual([JSON.stringify(source)]);
  },
);

it('accepts the root for skills, a bundle by address, and a bare name under pluginRoot', async () => {
  expect(await tester.findings(plugin({ skills: '.', mcpServers: 'https://example.com/a.mcpb' }))).toEqual([]);
  const plugins = [
    { name: 'a', source: 'a' },
    { name: 'b', source: '.' },
  ];
  expect(await tester.findings(marketplace({ metadata: { pluginRoot: './plugins' }, plugins }))).toEqual([]);
});

it("adds './' where the file is there", async () => {
  const path = '.claude-plugin/plugin.json';
  const files = { [path]: '{ "name": "kit", "agents": ["team/a.md", "gone.md"] }', 'team/a.md': AGENT };
  expect(await tester.fixed({ files })).toEqual({ [path]: '{ "name": "kit", "agents": ["./team/a.md", "gone.md"] }' });
});

it('tells a path that fails alone from one that stops the plugin', async () => {
  expect(await tester.messages(plugin({ skills: ['./../shared', '../shared'] }))).toEqual([
    expect.stringContaining('cannot load it'),
    expect.stringContaining('does not load the plugin'),
  ]);
});

it('is an info in a manifest at the root, which Claude Code does not read', async () => {
  const files = { 'plugin.json': { name: 'kit', agents: 'agents/' }, 'agents/a.md': '' };
  expect(await tester.findings({ files })).toMatchObject([{ severity: 'info' }]);
});

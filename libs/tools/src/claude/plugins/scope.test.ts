import { lint } from '@agentlint/api';
import { withTree } from '@agentlint/testing';
import { expect, it } from 'vitest';

const kindsIn = (files) =>
  withTree({ files }, async (cwd) => {
    const report = await lint({ cwd, workers: 0 });
    return Object.fromEntries(report.files.map(({ file, kind }) => [file, kind]));
  });

it('opens the folder of a manifest, even a broken one, and no neighbour', async () => {
  const files = {
    'kit/.claude-plugin/plugin.json': '{',
    'kit/agents/a.md': '',
    'kit/.mcp.json': {},
    'cli/agents/a.md': '',
  };
  expect(await kindsIn(files)).toEqual({
    'kit/.claude-plugin/plugin.json': 'plugin-manifest',
    'kit/.mcp.json': 'plugin-mcp',
    'kit/agents/a.md': 'plugin-agent',
  });
});

it('takes a plugin.json at the root only beside components', async () => {
  const files = { 'kit/plugin.json': {}, 'kit/commands/a.md': '', 'panel/plugin.json': {}, 'panel/settings.json': {} };
  expect(await kindsIn(files)).toEqual({ 'kit/plugin.json': 'plugin-manifest', 'kit/commands/a.md': 'plugin-command' });
});

it("does not take a manifest's folder for a plugin", async () => {
  const kinds = await kindsIn({ '.claude-plugin/plugin.json': {}, '.claude-plugin/agents/a.md': '' });
  expect(kinds['.claude-plugin/agents/a.md']).toBe('misplaced-component');
  expect(await kindsIn({ '.codex-plugin/plugin.json': {}, '.codex-plugin/agents/a.md': '' })).toEqual({
    '.codex-plugin/plugin.json': 'codex-plugin-manifest',
  });
});

it('adds the files that a manifest names, inside the plugin alone', async () => {
  const files = {
    'kit/.claude-plugin/plugin.json': {
      agents: ['./team [a]/a.md', '../b.md'],
      skills: './more/',
      hooks: './checks.json',
    },
    'kit/team [a]/a.md': '',
    'kit/team [a]/b.md': '',
    'kit/more/ship/SKILL.md': '',
    'kit/checks.json': {},
    'b.md': '',
  };
  expect(await kindsIn(files)).toEqual({
    'kit/.claude-plugin/plugin.json': 'plugin-manifest',
    'kit/team [a]/a.md': 'plugin-agent',
    'kit/more/ship/SKILL.md': 'plugin-skill',
    'kit/checks.json': 'plugin-hooks',
  });
});

it('opens the folders that a marketplace lists, by path or by name', async () => {
  const plugins = [{ source: './a' }, { source: 'b' }, { source: '../c' }, { source: { source: 'github', repo: 'd' } }];
  const files = {
    'shop/.claude-plugin/marketplace.json': { metadata: { pluginRoot: './plugins' }, plugins },
    ...Object.fromEntries(['shop/a', 'shop/plugins/b', 'c', 'shop/d'].map((root) => [`${root}/agents/a.md`, ''])),
  };
  expect(await kindsIn(files)).toEqual({
    'shop/.claude-plugin/marketplace.json': 'plugin-marketplace',
    'shop/a/agents/a.md': 'plugin-agent',
    'shop/plugins/b/agents/a.md': 'plugin-agent',
  });
});

it("does not take the language servers that a manifest at the root names for Claude Code's", async () => {
  const files = { 'kit/plugin.json': { lspServers: './lsp.json' }, 'kit/commands/a.md': '', 'kit/lsp.json': {} };
  expect(await kindsIn(files)).toEqual({ 'kit/plugin.json': 'plugin-manifest', 'kit/commands/a.md': 'plugin-command' });
});

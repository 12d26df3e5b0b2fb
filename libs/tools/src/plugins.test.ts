import { lint } from '@agentlint/api';
import { listedForCodex } from '@agentlint/harness/plugins/examples';
import { withTree } from '@agentlint/testing';
import { describe, expect, it } from 'vitest';

const SKILL = '---\nname: ship\ndescription: Use to ship a release\n---\n\nTag it first.\n';
const running = (event, command) => ({ hooks: { [event]: [{ hooks: [{ type: 'command', command }] }] } });

const found = (files) =>
  withTree({ files }, async (cwd) => {
    const { findings } = await lint({ cwd, workers: 0 });
    return findings
      .filter(({ severity }) => severity !== 'info')
      .map(({ severity, rule }) => `${severity} ${rule}`)
      .join(', ');
  });

describe('Codex', () => {
  const inPlugin = (files) =>
    Object.fromEntries(Object.entries(files).map(([path, text]) => [`release-kit/${path}`, text]));

  it.each([
    [{ name: undefined, description: null, author: 'Team', skills: ['./skills/'], hooks: {}, newer: 1 }, ''],
    [{ skills: './skill/' }, 'error plugins/missing-path'],
    [{ skills: 'more' }, 'error plugins/invalid-path'],
    [{ skills: 'skills/' }, 'warning plugins/invalid-path'],
    [{ interface: { logo: './assets/logo.png' } }, 'warning plugins/missing-path'],
    [{ keywords: 'git' }, 'error plugins/wrong-type'],
    [{ skills: 7 }, 'warning plugins/wrong-type'],
    [{ version: '1.0 beta' }, 'error plugins/invalid-value'],
    [{ hooks: running('Stop', 'git status') }, ''],
    [running('Stop', 'git status'), 'error plugins/invalid-value'],
    [{ mcpServer: './.mcp.json' }, 'warning plugins/unknown-key'],
  ])('judges the manifest %j', async (keys, expected) => {
    expect(await found(listedForCodex(keys).files)).toBe(expected);
  });

  it.each([
    [{ source: './release-kit', policy: { installation: 'AVAILABLE', authentication: 'ON_USE' } }, ''],
    [{ source: { source: 'url', url: 'https://example.com/kit.git' } }, ''],
    [{ source: 'release-kit' }, 'error plugins/invalid-path'],
    [{ source: './gone' }, 'error plugins/missing-source'],
    [{ source: './release-kit/skills' }, 'error plugins/missing-source'],
    [{ source: { source: 'github', repo: 'team/kit' } }, 'error plugins/unknown-value'],
    [{ source: undefined }, 'error plugins/missing-key'],
    [{ policy: { installation: 'available' } }, 'error plugins/unknown-value'],
    [{ name: 'Release Kit' }, 'error plugins/invalid-name'],
  ])('judges the entry %j', async (keys, expected) => {
    expect(await found(listedForCodex({}, keys).files)).toBe(expected);
  });

  it.each([
    [{}, { '.mcp.json': { docs: { url: 'https://docs.shop.io/mcp' } } }, ''],
    [{}, { '.mcp.json': { docs: { command: '${PLUGIN_ROOT}/docs' } } }, 'warning mcp/unexpanded-variable'],
    [{}, { 'hooks/hooks.json': running('Stop', 'sh "$PLUGIN_ROOT/gone.sh"') }, 'error hooks/script-missing'],
    [{}, { 'hooks/hooks.json': running('Stop', 'ls "${CLAUDE_PLUGIN_ROOT}"') }, ''],
    [{ hooks: {} }, { 'hooks/hooks.json': '{' }, ''],
    [{}, { 'hooks.json': running('Stop', 'git status') }, 'warning layout/wrong-place'],
    [{ hooks: './hooks.json' }, { 'hooks.json': running('Stop', 'git status') }, ''],
    [{ skills: './more' }, { 'more/tag/SKILL.md': SKILL.replaceAll('ship', 'tag') }, 'warning plugins/replaced-folder'],
    [{}, { 'skills/tag/skill.md': SKILL }, 'warning layout/wrong-name'],
  ])('judges the files of a plugin with %j: %j', async (keys, files, expected) => {
    expect(await found(listedForCodex(keys, {}, inPlugin(files)).files)).toBe(expected);
  });
});

describe('Cursor', () => {
  it.each([
    [{ skills: 'skills', rules: './rules/*.mdc', logo: 'https://example.com/a.svg' }, ''],
    [{ name: 'Release Kit' }, 'warning plugins/invalid-name'],
    [{ name: undefined }, 'warning plugins/missing-key'],
    [{ agents: './agents/' }, 'warning plugins/missing-path'],
  ])('judges the manifest %j', async (keys, expected) => {
    const rule = '---\ndescription: >\n  House style\nglobs: **/*.ts\n---\n\nKeep functions short.\n';
    const files = {
      '.cursor-plugin/plugin.json': { name: 'kit', ...keys },
      'skills/ship/SKILL.md': SKILL,
      'rules/a.mdc': rule,
    };
    expect(await found(files)).toBe(expected);
  });

  it("starts an entry's path from pluginRoot", async () => {
    const plugins = [
      { name: 'kit', source: 'kit' },
      { name: 'gone', source: 'gone' },
    ];
    const files = {
      '.cursor-plugin/marketplace.json': { name: 'team', metadata: { pluginRoot: 'plugins' }, plugins },
      'plugins/kit/.cursor-plugin/plugin.json': { name: 'kit' },
    };
    expect(await found(files)).toBe('warning plugins/missing-source');
  });
});

describe('Gemini CLI', () => {
  const server = (command) => ({ mcpServers: { docs: { command } } });

  it.each([
    [
      { author: 'Team', ...server('${extensionPath}${/}docs') },
      { 'commands/a.toml': 'prompt = "Go"\n', 'skills/ship/SKILL.md': SKILL },
      '',
    ],
    [{ version: undefined }, {}, 'error plugins/missing-key'],
    [{ name: 'release_kit' }, {}, 'error plugins/invalid-name'],
    [{ contextFileName: 'RULES.md' }, {}, 'error plugins/missing-path'],
    [{ contextFileName: '../RULES.md' }, {}, 'error plugins/invalid-path'],
    [{ contextFileName: 'RULES.md' }, { 'RULES.md': '# Rules\n\n@./gone.md\n' }, 'error imports/missing'],
    [running('AfterAgent', 'git status'), {}, 'warning plugins/unknown-key'],
    [server('./bin/docs'), {}, 'warning mcp/relative-command'],
    [{}, { 'agents/a.md': '# Auditor\n\nList the risks.\n' }, 'error agents/missing-frontmatter'],
    [{}, { 'commands/a.toml': 'description = "Go"\n' }, 'error settings/missing-key'],
    [{}, { 'policies/a.toml': '[[rule]]\ntoolName = "glob"\ndecision = "deny"\npriority = 1\n' }, ''],
    [{}, { 'policies/a.toml': '[[rule]]\ntoolName = "glob"\ndecision = "deny"\n' }, 'error settings/missing-key'],
    [{}, { 'commands/a.md': 'Go.\n' }, 'warning layout/wrong-extension'],
    [{}, { 'hooks/hooks.json': running('AfterAgent', 'sh "${extensionPath}/gone.sh"') }, 'error hooks/script-missing'],
  ])('judges an extension with %j and %j', async (keys, files, expected) => {
    expect(await found({ 'gemini-extension.json': { name: 'kit', version: '1.0.0', ...keys }, ...files })).toBe(
      expected,
    );
  });
});

it('leaves the files of a folder that is the plugin of all four to Claude Code', async () => {
  const manifests = [
    '.claude-plugin/plugin.json',
    '.codex-plugin/plugin.json',
    '.cursor-plugin/plugin.json',
    'gemini-extension.json',
  ];
  const files = {
    ...Object.fromEntries(manifests.map((path) => [path, { name: 'kit', version: '1.0.0' }])),
    'agents/ship.md': SKILL.replace('---\n\n', 'color: red\n---\n\n'),
    'commands/go.md': '---\ndescription: Goes\n---\n\nGo.\n',
    'hooks/hooks.json': running('Notification', 'git status'),
    '.mcp.json': { docs: { command: '${CLAUDE_PLUGIN_ROOT}/docs' } },
  };
  expect(await found(files)).toBe('');
});

it.each([
  [{ lspServers: { go: { bash: 'gopls serve', fileExtensions: { '.go': 'go' } } } }, ''],
  [{ servers: {} }, 'error plugins/missing-key'],
  [{ lspServers: { go: { command: 'gopls', extensionToLanguage: { '.go': 'go' } } } }, 'error plugins/missing-key'],
  [{ lspServers: { go: { fileExtensions: {} } } }, 'error plugins/invalid-value'],
  [{ lspServers: { go: { command: 'gopls', fileExtensions: ['.go'] } } }, 'error plugins/wrong-type'],
])("judges Copilot's language servers %j", async (content, expected) => {
  expect(await found({ '.github/lsp.json': content })).toBe(expected);
});

import { testerFor } from '@agentlint/testing';
import { expect, it } from 'vitest';
import rule from './no-effect';

const tester = testerFor(rule);
const claude = (content) => ({ files: { '.claude/settings.json': content } });

it("reports Claude Code's keys of other scopes", async () => {
  const tree = claude({
    claudeMd: 'a',
    autoMode: {},
    diffTool: 'auto',
    enableArtifact: true,
    sandbox: { network: { strictAllowlist: true } },
  });
  expect(await tester.marked(tree)).toEqual([
    '"claudeMd"',
    '"autoMode"',
    '"diffTool"',
    '"enableArtifact"',
    '"strictAllowlist"',
  ]);
});

it('accepts what the local file or a project may set', async () => {
  const files = {
    ...claude({ enableArtifact: false }).files,
    '.claude/settings.local.json': { syncClaudeAiSkills: false },
  };
  expect(await tester.findings({ files })).toEqual([]);
  expect(await tester.findings(claude({ syncClaudeAiSkills: false }))).toHaveLength(1);
});

it('is an info where the sources disagree', async () => {
  expect(await tester.findings(claude({ autoMemoryDirectory: 'memory' }))).toMatchObject([{ severity: 'info' }]);
});

it('covers the other tools', async () => {
  const files = {
    '.codex/config.toml': '[model_providers.local]\nwire_api = "chat"\n',
    '.gemini/settings.json': { contextFileName: 'AGENTS.md' },
    '.pi/settings.json': { httpProxy: 'http://proxy' },
    'opencode.json': { keybinds: {} },
  };
  expect(await tester.marked({ files })).toEqual(['model_providers', '"contextFileName"', '"httpProxy"', '"keybinds"']);
});

it("reports a person's own setting in Copilot's repository settings", async () => {
  const files = { '.github/copilot/settings.json': { theme: 'dark', allowedUrls: [], deniedUrls: [] } };
  expect(await tester.marked({ files })).toEqual(['"theme"', '"allowedUrls"']);
});

it("is an info among somebody's dotfiles", async () => {
  const files = { '.codex/config.toml': 'model_provider = "ollama"\n' };
  expect(await tester.findings({ files })).toMatchObject([{ severity: 'warning' }]);
  expect(await tester.findings({ files: { ...files, '.zshrc': '' } })).toMatchObject([{ severity: 'info' }]);
});

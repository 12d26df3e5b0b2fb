import { testerFor } from '@agentlint/testing';
import { expect, it } from 'vitest';
import rule from './unknown-value';

const tester = testerFor(rule);
const claude = (content) => ({ files: { '.claude/settings.json': content } });

it('is an error where the file is rejected, and a warning where the value alone is dropped', async () => {
  const findings = await tester.findings(claude({ defaultShell: 'zsh', effortLevel: 'max' }));
  expect(findings).toMatchObject([
    { severity: 'error', help: expect.stringContaining('bash, powershell') },
    { severity: 'warning' },
  ]);
});

it("checks OpenCode's permission actions, and Codex's modes", async () => {
  const files = {
    '.codex/config.toml': 'sandbox_mode = "readonly"\n',
    'opencode.json': { permission: { bash: { 'rm *': 'never' } } },
  };
  expect(await tester.findings({ files })).toMatchObject([{ severity: 'error' }, { severity: 'error' }]);
  expect(await tester.marked({ files })).toEqual(['"readonly"', '"never"']);
});

it('accepts placeholders, open lists, values that other rules explain and values that the config adds', async () => {
  const files = {
    '.codex/config.toml': 'approval_policy = "on-failure"\nweb_search = "indexed"\nmodel_reasoning_effort = "newer"\n',
    'opencode.json': { share: '{env:SHARE}', agent: { a: { color: '#FF00aa' } } },
    '.claude/settings.json': { tui: 'split' },
    'agentlint.json': { names: { values: ['split'] } },
  };
  expect(await tester.findings({ files })).toEqual([]);
});

it('fixes a certain misspelling, but not one that would grant something', async () => {
  const files = {
    ...claude('{ "editorMode": "Vim", "promptCacheTtl": "2h" }').files,
    'opencode.json': { permission: { bash: 'alow' } },
  };
  expect(await tester.fixed({ files })).toEqual(claude('{ "editorMode": "vim", "promptCacheTtl": "2h" }').files);
});

it.each([
  ['.codex/config.toml', 'approval_policy = "untrusted"\n', 'error'],
  ['.codex/config.toml', '[shell_environment_policy]\ninherit = "some"\n', 'error'],
  ['opencode.json', { logLevel: 'debug' }, 'error'],
  ['opencode.json', { agent: { a: { color: 'red' } } }, 'error'],
  ['.gemini/settings.json', { general: { defaultApprovalMode: 'yolo' } }, 'warning'],
])('judges %s with %j', async (path, content, severity) => {
  expect(await tester.findings({ files: { [path]: content } })).toMatchObject([{ severity }]);
});

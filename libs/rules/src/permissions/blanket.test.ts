import { withPermissions } from '@agentlint/harness/permissions/examples';
import { testerFor } from '@agentlint/testing';
import { expect, test } from 'vitest';
import rule from './blanket';

const tester = testerFor(rule);

test.each(['Bash', 'Bash(*)', 'PowerShell(**)'])('reports %j in allow', async (text) => {
  expect(await tester.marked(withPermissions({ allow: [text] }))).toEqual([`"${text}"`]);
});

test.each(['Bash(git *)', 'Read'])('accepts %j in allow', async (text) => {
  expect(await tester.messages(withPermissions({ allow: [text] }))).toEqual([]);
});

test.each([
  ['bypassPermissions', withPermissions({ defaultMode: 'bypassPermissions' }), '"bypassPermissions"'],
  ['Codex', { files: { '.codex/config.toml': 'sandbox_mode = "danger-full-access"\n' } }, '"danger-full-access"'],
  [
    'Gemini',
    { files: { '.gemini/settings.json': { tools: { allowed: ['run_shell_command', 'run_shell_command(git)'] } } } },
    '"run_shell_command"',
  ],
  ['OpenCode', { files: { 'opencode.json': { permission: 'allow' } } }, '"allow"'],
])('reports %s', async (_, tree, marked) => {
  expect(await tester.marked(tree)).toEqual([marked]);
});

test.each([
  ['asking', withPermissions({ ask: ['Bash(*)'] })],
  ['personal settings', withPermissions({ allow: ['Bash'] }, '.claude/settings.local.json')],
  ['exceptions in OpenCode', { files: { 'opencode.json': { permission: { '*': 'allow', bash: { '*': 'ask' } } } } }],
])('accepts %s', async (_, tree) => {
  expect(await tester.messages(tree)).toEqual([]);
});

test.each([
  'Bash(bash:*)',
  'Bash(/bin/sh -c *)',
  'Bash(sh -c "*")',
  'Bash(sudo*)',
  'Bash(sudo rm:*)',
  'Bash(node -e *)',
])('reports %j, which is as good as every command', async (text) => {
  expect(await tester.marked(withPermissions({ allow: [text] }))).toEqual([JSON.stringify(text)]);
});

test('accepts a shell or sudo for one purpose', async () => {
  const allow = [
    'Bash(bash tools/test.sh *)',
    'Bash(bash -n *)',
    'Bash(env)',
    'Bash(sudo apt-get install *)',
    'Bash(shfmt *)',
  ];
  expect(await tester.messages(withPermissions({ allow }))).toEqual([]);
});

test.each([
  [{ files: { '.codex/rules/a.rules': 'prefix_rule(pattern = ["bash", "-lc"])\n' } }, '["bash", "-lc"]'],
  [
    { files: { '.gemini/settings.json': { tools: { allowed: ['run_shell_command(sudo)'] } } } },
    '"run_shell_command(sudo)"',
  ],
  [{ files: { 'opencode.json': { permission: { bash: { '*': 'ask', 'sh *': 'allow' } } } } }, '"sh *"'],
  [withPermissions({ allow: ['Shell(**)', 'Shell(git)'], deny: [] }, '.cursor/cli.json'), '"Shell(**)"'],
])('reports the same in other tools: %j', async (tree, marked) => {
  expect(await tester.marked(tree)).toEqual([marked]);
});

test.each([
  ['2.1.112', 'for everyone'],
  ['2.1.358', 'ignores it'],
])('says what Claude Code %s makes of bypassPermissions', async (claude, words) => {
  const { files } = withPermissions({ defaultMode: 'bypassPermissions' });
  const tree = { files: { ...files, 'agentlint.json': { toolVersions: { claude } } } };
  expect(await tester.messages(tree)).toEqual([expect.stringContaining(words)]);
});

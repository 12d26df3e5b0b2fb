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

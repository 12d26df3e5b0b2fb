import { lint } from '@agentlint/api';
import { COMMAND_PATHS } from '../../../tools/src/claude/settings';
import { withTree } from '@agentlint/testing';
import { expect, it } from 'vitest';

const SETTINGS = '.claude/settings.json';
const MANIFEST = '.claude-plugin/plugin.json';
const handlers = (command = 'make deploy') => [{ type: 'command', command }];
const stop = (command) => ({ Stop: [{ hooks: handlers(command) }] });
const matching = (matcher) => ({ [SETTINGS]: { hooks: { PreToolUse: [{ matcher, hooks: handlers() }] } } });
const RUN = '"$CLAUDE_PROJECT_DIR"/a.sh';
const AGENT = '---\nname: a\ndescription: Reviews\n---\n\nReview.\n';
const PLUGIN = { [MANIFEST]: { name: 'kit', agents: ['team/a.md'] }, 'team/a.md': AGENT };

/** The first level of fixing that writes a file. */
const levelFor = (files, executable) =>
  withTree({ files, executable }, async (cwd) => {
    for (const fix of ['safe', 'aggressive']) if ((await lint({ cwd, fix })).written.length > 0) return fix;
    return 'none';
  });

it.each([
  ['the key of the hooks', { [SETTINGS]: { Hoks: stop() } }],
  ['an event', { [SETTINGS]: { hooks: { stop: stop().Stop } } }],
  ['a status line', { [SETTINGS]: { statusline: handlers('date')[0] } }],
  ['a helper', { [SETTINGS]: { awsAuthrefresh: 'aws sso login' } }],
  ['a permission', { [SETTINGS]: { permissions: { deny: ['bash(rm *)'] } } }],
  ['a value beside a hook', { [SETTINGS]: { respectGitignore: 'true', hooks: stop() } }],
  ['a comma beside a hook', { [SETTINGS]: `{ "hooks": ${JSON.stringify(stop())}, }` }],
  [
    'a byte order mark before a server',
    { '.gemini/settings.json': '\uFEFF{ "mcpServers": { "a": { "command": "a" } } }' },
  ],
  ['the wrapper of servers', { '.mcp.json': { mcpservers: { a: { command: 'a' } } } }],
  ["a Codex server's command", { '.codex/config.toml': '[mcp_servers.a]\ncomand = "a"\n' }],
  ["the wrapper of a plugin's hooks", { [MANIFEST]: { name: 'kit' }, 'hooks/hooks.json': stop() }],
  ['the manifest of a plugin with hooks', { ...PLUGIN, 'hooks/hooks.json': { hooks: stop() } }],
  [
    'the name of an agent with hooks',
    { '.claude/agents/a.md': AGENT.replace('name: a', `hooks: ${JSON.stringify(stop())}`) },
  ],
  ['a placeholder beside an inline command', { '.claude/commands/a.md': '!`make`\n\nShip {{args}}.\n' }],
  ["a status line's executable bit", { [SETTINGS]: { statusLine: handlers(RUN)[0] }, 'a.sh': '#!/bin/sh\n' }],
  ['a shebang', { [SETTINGS]: { hooks: stop(RUN) }, 'a.sh': '\n#!/usr/bin/env python3\nprint(1)\n' }, ['a.sh']],
])('repairing %s needs --fix-aggressive', async (_, files, executable = []) => {
  expect(await levelFor(files, executable)).toBe('aggressive');
});

it.each(COMMAND_PATHS.map((path) => path.join('.')))('so does any repair beside %s', async (path) => {
  const setting = path.split('.').reduceRight((value, key) => ({ [key]: value }), 'date');
  expect(await levelFor({ [SETTINGS]: { ...setting, respectGitignore: 'true' } })).toBe('aggressive');
});

it.each([
  ['a value', { [SETTINGS]: { respectGitignore: 'true' } }],
  ['a comma', { [SETTINGS]: '{ "model": "opus", }' }],
  ['the manifest of a plugin without hooks', PLUGIN],
  ['the name of an agent with tools', { '.claude/agents/a.md': AGENT.replace('name: a', 'tools: Read') }],
  ['the text below a grant', { '.claude/commands/a.md': '---\nallowed-tools: Read\n---\n\nShip {{args}}.\n' }],
  ['the text beside a Rust macro', { '.claude/commands/a.md': 'No `println!` here.\n\nShip {{args}}.\n' }],
  ["a loaded hook's matcher in the wrong case", matching('bash')],
  ["a loaded hook's executable bit", { [SETTINGS]: { hooks: stop(RUN) }, 'a.sh': '#!/bin/sh\n' }],
  ["a loaded hook's line ends", { [SETTINGS]: { hooks: stop(RUN) }, 'a.sh': '#!/bin/sh\r\n' }, ['a.sh']],
])('plain --fix repairs %s', async (_, files, executable = []) => {
  expect(await levelFor(files, executable)).toBe('safe');
});

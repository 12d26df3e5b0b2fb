import { lint } from '@agentlint/api';
import { withTree } from '@agentlint/testing';
import { expect, it } from 'vitest';

const PATH = '.codex/agents/reviewer.toml';
const SOUND = 'name = "reviewer"\ndescription = "Reviews"\ndeveloper_instructions = "List each error."\n';
const role = (lines) => ({ '.codex/config.toml': `[agents.reviewer]\n${lines}\n` });
const NAMED = role('description = "Reviews"\nconfig_file = "./agents/reviewer.toml"');
const METADATA = '.agents/skills/ship/agents/openai.yaml';

const found = (files) =>
  withTree({ files }, async (cwd) => (await lint({ cwd })).findings.map(({ severity, rule }) => `${severity} ${rule}`));

it.each([
  [{ [PATH]: `${SOUND}sandbox_mode = "read-only"\nnickname_candidates = ["Ada L"]\n` }],
  [{ ...NAMED, [PATH]: 'model = "o3"\n' }],
  [{ ...role('config_file = "agents/reviewer.toml"'), [PATH]: SOUND }],
  [role('description = "Reviews"\nconfig_file = "~/roles/reviewer.toml"')],
  [{ [PATH]: SOUND, '.codex/agents/README.md': '# Agents\n' }],
  [{ [METADATA]: 'interface:\n  display_name: 3\npolicy:\n  allow_implicit_invocation: false\ndependencies:\n' }],
])('accepts %j', async (files) => {
  expect(await found(files)).toEqual([]);
});

it.each([
  ['error settings/missing-key', { [PATH]: 'name = "reviewer"\ndescription = "Reviews"\n' }],
  ['error settings/missing-key', { [PATH]: SOUND.replace('developer_instructions', 'developer_instruction') }],
  ['error settings/unknown-key', { [PATH]: `${SOUND}color = "red"\n` }],
  ['error settings/unknown-key', { [PATH]: `${SOUND}_comment = "ours"\n` }],
  ['warning settings/unknown-key', { [PATH]: `${SOUND}[sandbox_workspace_write]\nnetwork = true\n` }],
  [
    'error settings/unknown-key',
    { ...role('description = "Reviews"\nconfig_file = "../roles/a.toml"'), 'roles/a.toml': 'color = "red"\n' },
  ],
  ['error settings/unknown-key', { [PATH]: SOUND.replace('developer_instructions', 'prompt') }],
  ['error settings/wrong-type', { [PATH]: `${SOUND}tools = ["Read"]\n` }],
  ['error mcp/no-transport', { [PATH]: `${SOUND}[mcp_servers.docs]\nenabled = false\n` }],
  ['error codex/agent-value', { [PATH]: SOUND.replace('Reviews', ' ') }],
  ['error codex/agent-value', { [PATH]: `${SOUND}nickname_candidates = []\n` }],
  ['error codex/agent-value', { [PATH]: `${SOUND}nickname_candidates = ["Ada", "Ada"]\n` }],
  ['error codex/agent-value', role('description = "Reviews"\nnickname_candidates = ["Zoë"]')],
  ['error codex/broken-role', NAMED],
  ['warning codex/broken-role', { ...role('config_file = "agents/reviewer.toml"'), [PATH]: 'model = "o3"\n' }],
  ['error agents/duplicate-name', { [PATH]: SOUND, '.codex/agents/team/auditor.toml': SOUND }],
  ['warning layout/wrong-extension', { '.codex/agents/reviewer.md': '---\nname: reviewer\n---\nReview.\n' }],
  ['warning settings/unknown-key', { [METADATA]: 'allow_implicit_invocation: false\n' }],
  ['error settings/wrong-type', { [METADATA]: 'policy:\n  allow_implicit_invocation: no\n' }],
  ['warning layout/wrong-extension', { [METADATA.replace('yaml', 'yml')]: 'policy: {}\n' }],
])('gives one %s for %j', async (finding, files) => {
  expect(await found(files)).toEqual([finding]);
});

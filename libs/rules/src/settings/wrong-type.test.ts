import { testerFor } from '@agentlint/testing';
import { expect, it } from 'vitest';
import rule from './wrong-type';

const tester = testerFor(rule);
const claude = (content) => ({ files: { '.claude/settings.json': content } });

it('reports the value, at any depth', async () => {
  expect(await tester.marked(claude({ model: 4, sandbox: { excludedCommands: ['git', true] } }))).toEqual([
    '4',
    'true',
  ]);
});

it('is an error only where the tool refuses the file', async () => {
  const files = {
    '.claude/settings.json': { theme: 1 },
    '.codex/config.toml': 'project_doc_max_bytes = "64k"\n',
    '.gemini/settings.json': { model: 'gemini-pro' },
    '.pi/settings.json': { enabledModels: 'opus' },
    'opencode.json': { agent: { review: { tools: 'Read, Grep' } } },
  };
  expect((await tester.findings({ files })).map((one) => one.severity)).toEqual([
    'warning',
    'error',
    'warning',
    'warning',
    'error',
  ]);
});

it('accepts every form of a value, values that are filled in later, and one that a later key replaces', async () => {
  const files = {
    'a/.claude/settings.json': { attribution: false, env: { PORT: 3000 }, forceLoginOrgUUID: ['a'] },
    'b/.claude/settings.json': '{ "model": 4, "model": "opus" }',
    '.gemini/settings.json': { model: { maxSessionTurns: '${TURNS}' } },
    'opencode.json': '{ "snapshot": {env:SNAPSHOT}, "permission": "ask", "plugin": ["a", ["b", {}]] }',
  };
  expect(await tester.findings({ files })).toEqual([]);
});

it('takes off quotes and makes lists, but grants nothing', async () => {
  const tree = claude(
    '{ "verbose": "true", "cleanupPeriodDays": "7", "fallbackModel": "haiku", "enableAllProjectMcpServers": "true" }',
  );
  expect(await tester.fixed(tree, { aggressive: true })).toEqual(
    claude(
      '{ "verbose": true, "cleanupPeriodDays": 7, "fallbackModel": ["haiku"], "enableAllProjectMcpServers": "true" }',
    ).files,
  );
});

it.each([
  ['.codex/config.toml', '[features]\nhooks = "true"\n', 'true or false'],
  ['.codex/config.toml', '[features]\nsandbox_mode = "read-only"\n', 'above the first table'],
  ['.codex/config.toml', '[agents]\nmodel = "a"\n', 'above the first table'],
  ['.codex/config.toml', '[agents]\nmax_thread = 4\n', "'max_threads'"],
  ['.codex/config.toml', 'project_doc_max_bytes = -1\n', 'a whole number from 0'],
  ['opencode.json', { formatter: { a: { command: 'a --write' } } }, 'a list of strings'],
  ['opencode.json', { agent: { a: { steps: 0 } } }, 'a whole number from 1'],
  ['.pi/settings.json', { skills: '../team' }, 'a list of strings'],
])('is an error in %s for %j', async (path, content, help) => {
  expect(await tester.findings({ files: { [path]: content } })).toMatchObject([
    { severity: 'error', help: expect.stringContaining(help) },
  ]);
});

it("accepts Codex's roles and features with options, and what Gemini CLI takes the quotes off", async () => {
  const files = {
    '.codex/config.toml': '[features.multi_agent_v2]\nenabled = true\n[agents.auditor]\ndescription = "Audits"\n',
    '.gemini/settings.json': {
      ui: { hideTips: 'True', theme: 'true' },
      model: { maxSessionTurns: '5' },
      tools: { core: 'true' },
    },
  };
  expect(await tester.messages({ files })).toEqual([expect.stringContaining("'tools.core'")]);
});

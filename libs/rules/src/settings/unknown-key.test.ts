import { testerFor } from '@agentlint/testing';
import { expect, it } from 'vitest';
import rule from './unknown-key';

const tester = testerFor(rule);
const claude = (content) => ({ files: { '.claude/settings.json': content } });
const codex = (text) => ({ files: { '.codex/config.toml': text } });

it('warns at the key, and fails under the strict preset', async () => {
  const tree = claude({ theme: 'dark', favouriteColour: 'teal' });
  expect(await tester.marked(tree)).toEqual(['"favouriteColour"']);
  expect(await tester.findings(tree)).toMatchObject([
    { severity: 'warning', help: expect.stringContaining('names.settingsKeys') },
  ]);
  expect(await tester.findings(tree, { preset: 'strict' })).toMatchObject([{ severity: 'error' }]);
});

it('says where a key belongs', async () => {
  const findings = await tester.findings(
    claude({ allow: [], excludedCommands: [], worktree: { model: 'opus' }, PreToolUse: [] }),
  );
  expect(findings.map((one) => one.help)).toEqual([
    "Did you mean 'permissions.allow'?",
    "Move it into 'sandbox'.",
    'Move it to the top level.',
    "Move it into 'hooks'.",
  ]);
});

it('reports near misses and former keys for Codex', async () => {
  expect(
    await tester.marked(
      codex(
        'model_reasoning_summary = "auto"\nsandboxMode = "read-only"\napproval_mode = "never"\nexperimental_instructions_file = "a.md"\n[features]\nmulti_agnet = true\nnewer = true\n',
      ),
    ),
  ).toEqual(['sandboxMode', 'approval_mode', 'experimental_instructions_file', 'multi_agnet']);
});

it('leaves alone what other rules report, and what the config adds', async () => {
  const files = {
    '.claude/settings.json': { mcpServers: {}, claudeMd: 'a', newer: 1, '//': 'Why', permissions: { alow: [] } },
    '.gemini/settings.json': {
      contextFileName: 'AGENTS.md',
      ui: { newer: true },
      general: { disableAutoUpdate: true },
    },
    '.gemini/commands/a.toml': '[a]\nprompt = "Go"\n',
    '.gemini/commands/b.toml': 'promt = "Go"\n',
    'opencode.json': { permissions: {}, theme: 'dark', agents: {} },
    'agentlint.json': { names: { settingsKeys: ['newer'] } },
  };
  expect(await tester.findings({ files })).toEqual([]);
});

it('renames a key where one answer is certain', async () => {
  expect(await tester.fixed(claude('{ "statusline": {}, "langauge": "fr" }'), { aggressive: true })).toEqual(
    claude('{ "statusLine": {}, "language": "fr" }').files,
  );
  expect(await tester.fixed(codex('modle = "a"\n'), { aggressive: true })).toEqual(codex('model = "a"\n').files);
});

it('never makes a duplicate, and never switches on what grants', async () => {
  expect(
    await tester.fixed(claude({ model: 'a', Model: 'b', Theme: 'a', thme: 'b', permission: { allow: ['Bash'] } }), {
      aggressive: true,
    }),
  ).toEqual({});
});

it('renames permissions that only restrict', async () => {
  expect(await tester.fixed(claude('{ "permisions": { "deny": ["Bash"] } }'), { aggressive: true })).toEqual(
    claude('{ "permissions": { "deny": ["Bash"] } }').files,
  );
});

it('looks inside the sections of Gemini CLI, OpenCode and Pi', async () => {
  const files = {
    '.gemini/settings.json': { tools: { autoAccept: true } },
    '.pi/settings.json': { compaction: { reserve: 1 } },
    'opencode.json': { formatter: { shop: { command: ['a'], env: {} } } },
  };
  expect(await tester.marked({ files })).toEqual(['"autoAccept"', '"reserve"', '"env"']);
});

it("leaves a schema alone that only has a config's name", async () => {
  const schema = { $schema: 'http://json-schema.org/draft-07/schema#', type: 'object', properties: {} };
  expect(await tester.marked({ files: { 'schemas/opencode.json': schema } })).toEqual([]);
  expect(await tester.marked({ files: { 'web/opencode.json': { ...schema, model: 'a/b' } } })).toHaveLength(2);
  expect(await tester.marked({ files: { 'opencode.json': schema } })).toHaveLength(2);
});

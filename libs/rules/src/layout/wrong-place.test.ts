import { testerFor } from '@agentlint/testing';
import { expect, it } from 'vitest';
import { SKILL, SKILL_HEADER, withHeader } from '@agentlint/harness/markdown/examples';
import rule from './wrong-place';

const tester = testerFor(rule);

it.each([
  ['.claude/mcp.json', '.mcp.json'],
  ['.claude/hooks/hooks.json', '.claude/settings.json'],
  ['.claude/lsp.json', 'plugin'],
  ['.lsp.json', 'plugin'],
  ['.claude/skills/a.md', '.claude/skills/a/SKILL.md'],
  ['.claude/command/a.md', '.claude/commands/a.md'],
  ['.claude-plugin/agents/a.md', "'agents/a.md'"],
  ['copilot-instructions.md', '.github/copilot-instructions.md'],
  ['SYSTEM.md', '.pi/SYSTEM.md'],
  ['api/.cursorrules', 'repository root'],
  ['.claude/CLAUDE.local.md', "'CLAUDE.local.md'"],
  ['.codex/AGENTS.md', "'AGENTS.md'"],
])('says where %s belongs', async (path, meant) => {
  expect(await tester.findings({ files: { [path]: '{}\n' } })).toMatchObject([
    { file: path, help: expect.stringContaining(meant) },
  ]);
});
it('accepts what a manifest declares, and ordinary files', () =>
  tester.run({
    valid: [
      {
        checksNothing: true,
        files: {
          '.claude-plugin/plugin.json': {
            name: 'a',
            agents: './.claude-plugin/agents/a.md',
            hooks: './.claude/hooks.json',
          },
          '.claude-plugin/agents/a.md': 'A.\n',
          '.claude/hooks.json': {},
          '.lsp.json': {},
        },
      },
      withHeader(SKILL, SKILL_HEADER, {
        '.claude/skills/glossary.md': 'A.\n',
        'docs/SYSTEM.md': 'A.\n',
        '.pi/SYSTEM.md': 'A.\n',
        '.pi/skills/a.md': 'A.\n',
        '.cursorrules': 'A.\n',
      }),
    ],
  }));

it.each([
  ['.gemini/command/a.toml', '.gemini/commands/a.toml'],
  ['.agents/skill/a/SKILL.md', '.agents/skills/a/SKILL.md'],
  ['.github/a.instructions.md', '.github/instructions/a.instructions.md'],
  ['.cursor/hooks/hooks.json', '.cursor/hooks.json'],
])('moves %s to %s', async (path, intended) => {
  expect(await tester.findings(withHeader(path, SKILL_HEADER))).toMatchObject([{ help: `Move it to '${intended}'.` }]);
});

it("reports hooks.json at a plugin's root, unless the manifest names it", async () => {
  const plugin = (manifest) => ({ files: { '.claude-plugin/plugin.json': manifest, 'hooks.json': { hooks: {} } } });
  expect(await tester.messages(plugin({ name: 'a' }))).toHaveLength(1);
  expect(await tester.messages({ ...plugin({ name: 'a', hooks: './hooks.json' }), checksNothing: true })).toEqual([]);
});
it('accepts a prompt that a workflow loads by its path', async () => {
  const running = (path) => ({
    files: {
      '.github/skills/label.md': 'Label it.\n',
      '.github/workflows/triage.yml': `run: agent "$(cat ${path})"\n`,
    },
  });
  expect(await tester.findings(running('.github/skills/label.md'))).toEqual([]);
  expect(await tester.findings(running('other.md'))).toHaveLength(1);
});

it('spares a page that the instructions send the agent to', async () => {
  const files = { '.claude/skills/release.md': '# Releasing\n', 'CLAUDE.md': 'See `.claude/skills/release.md`.\n' };
  expect(await tester.findings({ files })).toEqual([]);
});

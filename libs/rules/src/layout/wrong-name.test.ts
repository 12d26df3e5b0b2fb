import { testerFor } from '@agentlint/testing';
import { expect, it } from 'vitest';
import { SKILL, SKILL_HEADER, withHeader } from '@agentlint/harness/markdown/examples';
import rule from './wrong-name';

const tester = testerFor(rule);

it.each([
  ['claude.md', 'CLAUDE.md'],
  ['AGENT.md', 'AGENTS.md'],
  ['api/agents.md', 'AGENTS.md'],
  ['.claude/claude.md', '.claude/CLAUDE.md'],
  ['.gemini/skills/a/skill.md', '.gemini/skills/a/SKILL.md'],
  ['.claude/skills/a/a.md', '.claude/skills/a/SKILL.md'],
  ['skills/a/Skill.md', 'skills/a/SKILL.md'],
])('renames %s', async (path, meant) => {
  const tree = withHeader(path, SKILL_HEADER, { 'api/package.json': {}, '.claude-plugin/plugin.json': { name: 'a' } });
  expect(await tester.findings(tree)).toMatchObject([{ file: path, help: `Rename it to '${meant}'.` }]);
});
it('leaves pages, support files and imported files alone', () =>
  tester.run({
    valid: [
      {
        checksNothing: true,
        files: { 'docs/agents.md': 'A.\n', 'docs/package.json': {}, 'src/providers/claude.md': 'A.\n' },
      },
      withHeader(SKILL, SKILL_HEADER, {
        '.claude/skills/ship/skills.md': 'A.\n',
        '.claude/skills/shared/notes.md': 'A.\n',
      }),
      { files: { 'AGENT.md': 'A.\n', 'CLAUDE.md': '@AGENT.md\n' } },
    ],
  }));

it.each([
  [{ 'CLAUDE.md': '# Shop\n' }, 1],
  [{}, 0],
  [{ 'CLAUDE.md': '# Shop\n', '.codex-plugin/plugin.json': {} }, 0],
])('reports mcp.json without its dot only where Claude Code is its reader', async (others, count) => {
  expect(await tester.messages({ files: { 'mcp.json': { mcpServers: {} }, ...others } })).toHaveLength(count);
});

it.each(['.gemini/skills/ship/ship.md', '.agents/skills/release/ship/skill.md'])('reports %s', async (path) => {
  expect(await tester.messages(withHeader(path, SKILL_HEADER))).toHaveLength(1);
});

it('reports a name in the wrong case among code, but not a page about agents', async () => {
  const files = {
    'AGENTS.md': '# Shop\n',
    'lib/storage/Agents.md': '# Storage\n',
    'lib/storage/repo.ex': '',
    'lib/bots/agents.md': '# Bots\n',
    'lib/bots/agent.ex': '',
    'lib/help/agents.md': '# Agents\n',
    'lib/help/tools.md': '# Tools\n',
  };
  expect(await tester.findings({ files })).toMatchObject([{ file: 'lib/storage/Agents.md' }]);
});

it.each([
  ['agents.md', 'copilot'],
  ['.agents/skills/ship/skill.md', 'pi'],
])('accepts %s where only %s is in use', async (path, tool) => {
  const usedWith = (platforms) => tester.findings({ files: { [path]: '# Ship\n', 'agentlint.json': { platforms } } });
  expect(await usedWith([tool])).toEqual([]);
  expect(await usedWith([tool, 'codex'])).toHaveLength(1);
});

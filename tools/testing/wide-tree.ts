import type { TestTree } from '@agentlint/api';

const NAMELESS_AGENT = '---\ndescription: Reviews\n---\n\nReview.\n';

/** Enough projects for their folders to be searched chunk by chunk, with each kind of folder that a search treats apart. */
export function wideTree(): TestTree {
  const files: Record<string, string | object> = {
    '.gitignore': 'ignored\n',
    'packages/ignored/AGENTS.md': '# Ignored\n',
    'packages/nested/.git/HEAD': '',
    'packages/nested/AGENTS.md': '# Another repository\n',
    'packages/misconfigured/agentlint.json': { preset: 'lax' },
    'packages/misconfigured/AGENTS.md': '# Misconfigured\n',
    'packages/notes/agentlint.json': { notes: { checks: { links: true } } },
    'packages/notes/deep/a.md': '# A\n\nSee [[nowhere]].\n',
    'packages/plugin/.claude-plugin/plugin.json': { name: 'plugin' },
    'packages/plugin/agents/a.md': '# No header\n',
    'skills/one/SKILL.md': '---\nname: other\n---\n',
  };
  for (let index = 0; index < 300; index++) files[`packages/p${index}/.claude/agents/a.md`] = NAMELESS_AGENT;
  for (let index = 0; index < 3100; index++) files[`packages/p7/.claude/commands/c${index}.md`] = 'Do it.\n';
  return {
    files,
    symlinks: { 'packages/p1/.claude/skills': '../../../skills', 'packages/p2/.claude/agents/up': '..' },
  };
}

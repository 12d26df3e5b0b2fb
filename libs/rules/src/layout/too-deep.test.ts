import { testerFor } from '@agentlint/testing';
import { expect, it } from 'vitest';
import { SKILL, SKILL_HEADER, withHeader } from '@agentlint/harness/markdown/examples';
import rule from './too-deep';

const tester = testerFor(rule);

it.each([
  '.claude/skills/a/b/c/SKILL.md',
  '.gemini/skills/a/b/SKILL.md',
  '.gemini/agents/a/b.md',
  '.pi/prompts/a/b.md',
  '.agents/skills/a/b/SKILL.md',
])('reports %s', async (path) => {
  expect(await tester.findings(withHeader(path, SKILL_HEADER, { 'GEMINI.md': '# A\n' }))).toMatchObject([
    { file: path },
  ]);
});
it('accepts templates, declared folders and tools that search at any depth', () =>
  tester.run({
    valid: [
      withHeader(SKILL, SKILL_HEADER, {
        '.claude/skills/ship/template/SKILL.md': 'A.\n',
        '.agents/skills/a/b/SKILL.md': 'A.\n',
      }),
      {
        ...withHeader('skills/a/b/SKILL.md', SKILL_HEADER, {
          '.claude-plugin/plugin.json': { name: 'a', skills: './skills/a' },
        }),
        checksNothing: true,
      },
      { files: { '.pi/prompts/a/b.md': 'A.\n', '.pi/settings.json': { prompts: ['prompts/a'] } } },
    ],
  }));
it.each([
  [['./skills/ready/a'], []],
  [['./skills'], ['skills/drafts/b/SKILL.md', 'skills/ready/a/SKILL.md']],
])('with a manifest that lists %j, reports %j', async (skills, reported) => {
  const more = { '.claude-plugin/plugin.json': { name: 'a', skills }, 'skills/drafts/b/SKILL.md': 'B.\n' };
  const findings = await tester.findings(withHeader('skills/ready/a/SKILL.md', SKILL_HEADER, more));
  expect(findings.map(({ file }) => file)).toEqual(reported);
});

import { testerFor } from '@agentlint/testing';
import { expect, it } from 'vitest';
import { AGENT, AGENT_HEADER, SKILL, SKILL_HEADER, withHeader } from '@agentlint/harness/markdown/examples';
import rule from './missing-skill';

const tester = testerFor(rule);
const ship = withHeader(SKILL, SKILL_HEADER).files;
const naming = (skills, others = ship, path = AGENT) => withHeader(path, `${AGENT_HEADER}\nskills: ${skills}`, others);

it('marks the name, and suggests the nearest', async () => {
  expect(await tester.marked(naming('ship, audit'))).toEqual(['audit']);
  expect(await tester.findings(naming('[shipp]'))).toMatchObject([
    { severity: 'warning', help: "Did you mean 'ship'?" },
  ]);
});
it('finds a skill by folder or name, above the agent, as a command, built in or of a plugin', () =>
  tester.run({
    valid: [
      naming('[ship, release]', withHeader('.claude/skills/release/SKILL.md', SKILL_HEADER).files),
      naming('ship', ship, `packages/api/${AGENT}`),
      naming('ship', { '.claude/commands/ship.md': 'Ship it.\n' }),
      naming('[simplify, kit:audit]'),
      naming('audit', { '.gitignore': '.claude/skills/\n' }),
      naming('audit', { 'agentlint.json': { names: { values: ['audit'] } } }),
    ],
  }));
it('is only advice where a plugin may bring the skill, unless the name is a slip', async () => {
  const others = { ...ship, '.claude/settings.json': { enabledPlugins: { 'kit@team': true } } };
  expect(await tester.findings(naming('[audit, shipp]', others))).toMatchObject([
    { severity: 'info' },
    { severity: 'warning' },
  ]);
});
it('knows the skills of its own plugin', async () => {
  const plugin = withHeader('skills/ship/SKILL.md', SKILL_HEADER, {
    '.claude-plugin/plugin.json': { name: 'kit' },
  }).files;
  expect(await tester.marked(naming('[ship, kit:ship, kit:audit, other:audit]', plugin, 'agents/a.md'))).toEqual([
    'kit:audit',
  ]);
});
it('reports a skill that only a person may start', async () => {
  const manual = withHeader(SKILL, `${SKILL_HEADER}\ndisable-model-invocation: true`).files;
  expect(await tester.messages(naming('ship', manual))).toEqual([
    expect.stringContaining("sets 'disable-model-invocation'"),
  ]);
});

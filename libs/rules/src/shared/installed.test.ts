import { lint } from '@agentlint/api';
import { withTree } from '@agentlint/testing';
import { expect, it } from 'vitest';

const rated = (files) =>
  withTree({ files }, async (cwd) =>
    (await lint({ cwd, workers: 0 })).findings.map(({ severity, rule }) => `${severity} ${rule}`),
  );
const LOCK = { 'skills-lock.json': { skills: { ship: {} } } };
const COMMAND = 'description = "Plans"\nprompt = "Plan $ARGUMENTS"\n';

it("lowers a warning in a toolkit's command, and not in the team's own", async () => {
  expect(await rated({ '.gemini/commands/gsd/plan.toml': COMMAND })).toEqual(['info gemini/command-arguments']);
  expect(await rated({ '.gemini/commands/team/plan.toml': COMMAND })).toEqual(['warning gemini/command-arguments']);
});

it('lowers a warning in a locked skill, and keeps a danger', async () => {
  const skill = { '.claude/skills/ship/SKILL.md': '---\nname: ship\n---\nShip\u202e it.\n' };
  expect(await rated(skill)).toEqual(['warning skills/missing-description', 'warning security/hidden-characters']);
  expect(await rated({ ...skill, ...LOCK })).toEqual([
    'info skills/missing-description',
    'warning security/hidden-characters',
  ]);
});

it('keeps an error', async () => {
  expect(await rated({ '.gemini/skills/ship/SKILL.md': '# Ship\n', ...LOCK })).toEqual([
    'error skills/missing-frontmatter',
  ]);
});

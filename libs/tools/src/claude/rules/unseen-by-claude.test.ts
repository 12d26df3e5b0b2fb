import { testerFor } from '@agentlint/testing';
import { it } from 'vitest';
import { SKILL_HEADER, withHeader } from '@agentlint/harness/markdown/examples';
import rule from './unseen-by-claude';

const tester = testerFor(rule);
const shared = (others) => withHeader('.agents/skills/ship/SKILL.md', SKILL_HEADER, others);
const CLAUDE = { 'CLAUDE.md': '# Shop\n' };
it('warns where no tool reads the skill, and informs where another does', () =>
  tester.run({
    invalid: [
      { ...shared(CLAUDE), findings: [{ severity: 'warning' }] },
      { ...shared({ ...CLAUDE, 'AGENTS.md': '# Shop\n' }), findings: [{ severity: 'info' }] },
    ],
  }));
it('accepts a linked folder, and a team without Claude Code', () =>
  tester.run({ valid: [shared({}), { ...shared(CLAUDE), symlinks: { '.claude/skills': '../.agents/skills' } }] }));

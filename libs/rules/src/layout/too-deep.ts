import { SKILL, SKILL_HEADER, withHeader } from '@agentlint/harness/markdown/examples';
import { claudeDocs } from '../citations';
import { nearMissRule } from './near-miss-rule';

export default nearMissRule('depth', {
  id: 'layout/too-deep',
  description: 'A skill, agent or prompt is in a grouping folder that its tool does not search.',
  source: claudeDocs('skills'),
  effect: 'does not search grouping folders here, so it never finds this file',
  examples: {
    wrong: withHeader('.claude/skills/release/ship/SKILL.md', SKILL_HEADER),
    right: withHeader(SKILL, SKILL_HEADER),
  },
});

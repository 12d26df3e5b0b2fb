import { AGENT_SKILLS_SPECIFICATION } from '@agentlint/harness/sources';
import { SKILL, SKILL_HEADER, withHeader } from '@agentlint/harness/markdown/examples';
import { nearMissRule } from './near-miss-rule';

export default nearMissRule('name', {
  id: 'layout/wrong-name',
  description: 'A file has almost the name that a tool looks for, such as skill.md, claude.md or AGENT.md.',
  source: AGENT_SKILLS_SPECIFICATION,
  effect: 'does not find the file under this name',
  examples: { wrong: withHeader('.claude/skills/ship/skill.md', SKILL_HEADER), right: withHeader(SKILL, SKILL_HEADER) },
});

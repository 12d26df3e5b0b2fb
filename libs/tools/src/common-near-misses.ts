import { insideSkill, intendedExists, loadedByAnother, usesOnly } from '@agentlint/harness/layout/excuses';
import { fileName, outOfFolder, type NearMiss } from '@agentlint/harness/layout/near-misses';

// prettier-ignore
export const COMMON_NEAR_MISSES: readonly NearMiss[] = [
  { kind: 'misnamed-instructions', slip: 'name', patterns: ['agents.md', 'Agents.md', 'AGENTS.MD'], move: fileName('AGENTS.md'), unless: [intendedExists, loadedByAnother, usesOnly('copilot')] },
  { kind: 'misnamed-instructions', slip: 'name', patterns: ['AGENT.md'], move: fileName('AGENTS.md'), unless: [intendedExists, loadedByAnother] },
  { kind: 'misplaced-component', slip: 'name', patterns: ['.agents/skills/*/skill.md'], move: fileName('SKILL.md'), unless: [intendedExists, usesOnly('pi')] },
  { kind: 'agents-md', slip: 'place', patterns: ['.{agents,codex,cursor,opencode,pi}/AGENTS.md'], move: outOfFolder('AGENTS.md'), unless: [intendedExists] },
  { kind: 'misnamed-skill', slip: 'name', patterns: ['.agents/skills/*/*.md'], move: fileName('SKILL.md'), unless: [intendedExists] },
  { kind: 'misplaced-component', slip: 'name', patterns: ['.agents/skills/*/*/skill.md'], move: fileName('SKILL.md'), unless: [intendedExists, insideSkill] },
];

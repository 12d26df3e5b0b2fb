import { defineRule } from '@agentlint/harness';
import { AGENT_SKILLS_SPECIFICATION } from '@agentlint/harness/sources';
import { quote, rangeOf } from '@agentlint/syntax';
import { COPIED_SKILL_KINDS, skillDivergence } from './diverged/skills';
import { skillCopies } from './examples';

export default defineRule({
  id: 'context/diverged-skill',
  severity: 'info',
  kinds: COPIED_SKILL_KINDS,
  description:
    "Copies of one skill in several tools' folders differ in their description, instructions or bundled files.",
  source: AGENT_SKILLS_SPECIFICATION,
  references: { divergence: skillDivergence },
  examples: { wrong: skillCopies('Publish.'), right: skillCopies('Tag, then publish.') },
  check({ references: { divergence }, report }) {
    if (!divergence) return;
    const part = divergence.bundled === undefined ? divergence.part : `${divergence.part} ${quote(divergence.bundled)}`;
    report({
      ...rangeOf(divergence),
      message: `this skill differs from its copy ${quote(divergence.other)} in its ${part}, so the tools are told different things`,
      help: 'Bring the copies in line, or keep one and make the others symbolic links to its folder.',
    });
  },
});

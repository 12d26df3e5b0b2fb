import { COPIED_SKILL_KINDS, skillDivergence } from '@agentlint/context';
import type { ExampleTree } from '@agentlint/engine';
import { defineRule } from '@agentlint/harness';
import { AGENT_SKILLS_SPECIFICATION } from '@agentlint/harness/sources';
import { quote, rangeOf } from '@agentlint/syntax';

const skill = (step: string): string => `---\nname: release\ndescription: Use to publish a release.\n---\n\n${step}\n`;
const copies = (step: string): ExampleTree => ({
  files: {
    '.claude/skills/release/SKILL.md': skill('Tag, then publish.'),
    '.agents/skills/release/SKILL.md': skill(step),
  },
});

export default defineRule({
  id: 'context/diverged-skill',
  severity: 'info',
  kinds: COPIED_SKILL_KINDS,
  description:
    "Copies of one skill in several tools' folders differ in their description, instructions or bundled files.",
  source: AGENT_SKILLS_SPECIFICATION,
  references: { divergence: skillDivergence },
  examples: { wrong: copies('Publish.'), right: copies('Tag, then publish.') },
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

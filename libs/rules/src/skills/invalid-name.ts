import type { Reference } from '@agentlint/engine';
import { defineRule } from '@agentlint/harness';
import { SKILL_KINDS } from '@agentlint/harness/markdown/components';
import { AGENT_SKILLS_SPECIFICATION } from '@agentlint/harness/sources';
import { quote, rangeOf } from '@agentlint/syntax';
import { SKILL_HEADER, withHeader } from '../frontmatter/examples';
import { faultOfName, nameIn } from './name';
import { effectOf, verdictOn, type Verdict } from './objections';

const verdict: Reference<Verdict> = (context) => {
  const fault = faultOfName(context.file);
  return fault && verdictOn(fault, () => true)(context);
};

export default defineRule({
  id: 'skills/invalid-name',
  severity: 'warning',
  kinds: SKILL_KINDS,
  description:
    "A skill's name breaks the Agent Skills format. An error where a tool in use skips it, an info where none minds.",
  source: AGENT_SKILLS_SPECIFICATION,
  references: { verdict },
  examples: {
    wrong: withHeader('.github/skills/ship/SKILL.md', 'name: team/ship\ndescription: Ships a release'),
    right: withHeader('.github/skills/ship/SKILL.md', SKILL_HEADER),
  },
  check({ file, references, report }) {
    const name = nameIn(file);
    if (!name || !references.verdict) return;
    const { objection } = references.verdict;
    const fault =
      faultOfName(file) === 'name-length' ? 'is over 64 characters long' : 'is not lowercase words joined by hyphens';
    report({
      ...rangeOf(name),
      severity: objection?.severity ?? 'info',
      message: `the skill's name ${quote(name.value)} ${fault}, so ${objection ? effectOf(objection) : 'stricter tools may skip it'}`,
      help: "Use at most 64 lowercase letters, digits and single hyphens, as in the folder's name.",
    });
  },
});

import { relativePath, type Reference } from '@agentlint/engine';
import { defineRule } from '@agentlint/harness';
import { isInsideSkill } from '@agentlint/harness/layout/near-miss';
import { SKILL_KINDS } from '@agentlint/harness/markdown/components';
import { namesake } from '@agentlint/harness/markdown/names';
import { piPackage } from '@agentlint/harness/sources';
import { quote, rangeOf } from '@agentlint/syntax';
import { SKILL_HEADER, withHeader } from '../frontmatter/examples';
import { nameIn } from './name';

const { files } = withHeader('.pi/skills/ship/SKILL.md', SKILL_HEADER);
const rival: Reference<string | undefined> = ({ resolve }) => (resolve(isInsideSkill) ? undefined : resolve(namesake));

export default defineRule({
  id: 'skills/duplicate-name',
  severity: 'warning',
  // In a project's .claude/skills the folder names the skill, and `name` is only a label.
  kinds: SKILL_KINDS.filter((kind) => kind !== 'claude-skill'),
  description: 'Two skills in one skills folder have the same name.',
  source: piPackage('docs/skills.md'),
  references: { rival },
  examples: {
    wrong: withHeader('.pi/skills/deploy/SKILL.md', SKILL_HEADER, files),
    right: withHeader('.pi/skills/deploy/SKILL.md', 'name: deploy\ndescription: Deploys to staging', files),
  },
  check({ file, references, report }) {
    const name = nameIn(file);
    if (!name || references.rival === undefined) return;
    report({
      ...rangeOf(name),
      message: `${quote(relativePath(file.root, references.rival))} is also named ${quote(name.value)}, so only one of the skills can be used`,
      help: 'Name each skill after its folder.',
    });
  },
});

import { relativePath, type Reference } from '@agentlint/engine';
import { defineRule, describe, kindOf, toolNameOf, versionOf } from '@agentlint/harness';
import { isInsideSkill } from '@agentlint/harness/layout/excuses';
import { componentsWhere, headerCostIn } from '@agentlint/harness/markdown/components';
import { namesake } from '@agentlint/harness/markdown/names';
import { quote, rangeOf } from '@agentlint/syntax';
import { SKILL_HEADER, withHeader } from '@agentlint/harness/markdown/examples';
import { piPackage } from '../citations';
import { nameIn } from './name';

const rival: Reference<string | undefined> = ({ resolve }) => (resolve(isInsideSkill) ? undefined : resolve(namesake));

export default defineRule({
  id: 'skills/duplicate-name',
  severity: 'warning',
  kinds: componentsWhere(({ noun, isNamedByFolder }) => noun === 'skill' && !isNamedByFolder),
  description: 'Two skills in one skills folder have the same name.',
  source: piPackage('docs/skills.md'),
  references: { rival },
  examples: {
    wrong: withHeader(
      '.pi/skills/deploy/SKILL.md',
      SKILL_HEADER,
      withHeader('.pi/skills/ship/SKILL.md', SKILL_HEADER).files,
    ),
    right: withHeader(
      '.pi/skills/deploy/SKILL.md',
      'name: deploy\ndescription: Deploys to staging',
      withHeader('.pi/skills/ship/SKILL.md', SKILL_HEADER).files,
    ),
  },
  check({ file, references, report }) {
    const name = nameIn(file);
    if (!name || references.rival === undefined) return;
    const cost = headerCostIn(kindOf(file), 'duplicate-name', versionOf(file));
    const effect = cost ? describe(cost, toolNameOf(file), 'skill').effect : 'the name stands for only one of them';
    report({
      ...rangeOf(name),
      message: `${quote(relativePath(file.root, references.rival))} is also named ${quote(name.value)}, so ${effect}`,
      help: 'Name each skill after its folder.',
    });
  },
});

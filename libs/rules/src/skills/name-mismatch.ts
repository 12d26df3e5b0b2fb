import { nameOf, type SourceFile } from '@agentlint/engine';
import { defineRule } from '@agentlint/harness';
import { SKILL_KINDS } from '@agentlint/harness/markdown/components';
import { AGENT_SKILLS_SPECIFICATION } from '@agentlint/harness/sources';
import { quote, rangeOf } from '@agentlint/syntax';
import { setField } from '../frontmatter/edits';
import { SKILL_HEADER, withHeader } from '@agentlint/harness/markdown/examples';
import { faultOfName, nameIn } from './name';
import { findFault } from './objections';

function differs(file: SourceFile): boolean {
  const name = nameIn(file)?.value;
  return name !== undefined && name.normalize('NFKC') !== nameOf(file.folder).normalize('NFKC') && !faultOfName(file);
}

export default defineRule({
  id: 'skills/name-mismatch',
  severity: 'warning',
  kinds: SKILL_KINDS,
  description: "A skill's name differs from its folder's, and a tool in use requires them to be equal.",
  source: AGENT_SKILLS_SPECIFICATION,
  references: { found: findFault('name-mismatch', differs) },
  examples: {
    wrong: withHeader('.github/skills/release/SKILL.md', SKILL_HEADER),
    right: withHeader('.github/skills/ship/SKILL.md', SKILL_HEADER),
  },
  check({ file, references, report }) {
    const name = nameIn(file);
    const objection = references.found?.objection;
    if (!name || !objection) return;
    const folder = nameOf(file.folder);
    const fix = setField(file, 'name', folder);
    report({
      ...rangeOf(name),
      severity: objection.severity,
      message: `the skill is named ${quote(name.value)} but its folder ${quote(folder)}, so ${objection.effect}`,
      help: 'Rename one to match the other.',
      fix: fix && { ...fix, only: 'manual' },
    });
  },
});

import type { SourceFile } from '@agentlint/engine';
import { defineRule, toolNameOf } from '@agentlint/harness';
import { componentOf, SKILL_KINDS } from '@agentlint/harness/markdown/components';
import { headerOf } from '@agentlint/harness/markdown/header';
import { SKILL_LIMITS } from '@agentlint/harness/markdown/skills';
import { AGENT_SKILLS_SPECIFICATION } from '@agentlint/harness/sources';
import { rangeOf, stringAt } from '@agentlint/syntax';
import { SKILL_HEADER, withHeader } from '@agentlint/harness/markdown/examples';
import { findFault } from './objections';

const lengthOf = (file: SourceFile, key: string): number =>
  stringAt(headerOf(file).fields, key)?.value.trim().length ?? 0;
const isTooLong = (file: SourceFile): boolean => lengthOf(file, 'description') > SKILL_LIMITS.description;

export default defineRule({
  id: 'skills/description-too-long',
  severity: 'warning',
  kinds: SKILL_KINDS,
  description: "A skill's description is longer than a tool in use takes. An info where only the format objects.",
  source: AGENT_SKILLS_SPECIFICATION,
  references: { found: findFault('long-description', isTooLong) },
  examples: {
    wrong: withHeader(
      '.github/skills/ship/SKILL.md',
      `name: ship\ndescription:${'\n  Use it when a release of one more service is due.'.repeat(21)}`,
    ),
    right: withHeader('.github/skills/ship/SKILL.md', SKILL_HEADER),
  },
  check({ file, references, report }) {
    const description = stringAt(headerOf(file).fields, 'description');
    if (!description) return;
    const length = lengthOf(file, 'description');
    const { listing } = componentOf(file);
    const listed = length + (listing ? lengthOf(file, listing.followedBy) : 0);
    const place = {
      ...rangeOf(description),
      help: 'Say what the skill does and when to use it; move the rest to the body.',
    };
    if (listing && listed > listing.characters) {
      const what = listed > length ? `the description and '${listing.followedBy}' have` : 'the description has';
      report({
        ...place,
        message: `${what} ${listed} characters, and ${toolNameOf(file)} shows the model only the first ${listing.characters}`,
      });
    } else if (references.found) {
      const { objection } = references.found;
      const effect = objection?.effect ?? 'stricter tools may skip it';
      report({
        ...place,
        severity: objection?.severity ?? 'info',
        message: `the skill's description has ${length} characters where ${SKILL_LIMITS.description} are allowed, so ${effect}`,
      });
    }
  },
});

import { defineRule } from '@agentlint/harness';
import { SKILL_KINDS } from '@agentlint/harness/markdown/components';
import { isExcusedFromDescription, keepsBlankDescription } from '@agentlint/harness/markdown/header';
import { AGENT_SKILLS_SPECIFICATION } from '@agentlint/harness/sources';
import { SKILL, SKILL_HEADER, withHeader } from '@agentlint/harness/markdown/examples';
import { lacking, lacks } from '../frontmatter/missing-keys';
import { findFault } from './objections';

const found = findFault(
  'no-description',
  (file) => lacks(file, 'description'),
  (file, reader) => !isExcusedFromDescription(file, reader) && !keepsBlankDescription(file, reader),
);

export default defineRule({
  id: 'skills/missing-description',
  severity: 'warning',
  strict: 'error',
  kinds: SKILL_KINDS,
  description: "A skill has no 'description'. An error where that folder's tool then skips it.",
  source: AGENT_SKILLS_SPECIFICATION,
  references: { found },
  examples: { wrong: withHeader(SKILL, 'name: ship'), right: withHeader(SKILL, SKILL_HEADER) },
  check({ file, references, report }) {
    if (!references.found) return;
    const { objection } = references.found;
    report(
      lacking(
        file,
        'description',
        objection?.effect ?? 'the model cannot tell when to use it, and most tools skip it',
        {
          severity: objection?.severity === 'error' ? 'error' : undefined,
          help: "Add a 'description' that says what the skill does and when to use it.",
        },
      ),
    );
  },
});

import type { SourceFile } from '@agentlint/engine';
import { defineRule } from '@agentlint/harness';
import { SKILL_KINDS } from '@agentlint/harness/markdown/components';
import { headerOf } from '@agentlint/harness/markdown/header';
import { AGENT_SKILLS_SPECIFICATION } from '@agentlint/harness/sources';
import { valueAt } from '@agentlint/syntax';
import { SKILL, SKILL_HEADER, withHeader } from '../frontmatter/examples';
import { lacking, lacks } from '../frontmatter/missing-keys';
import { effectOf, verdictOn } from './objections';

/** Cursor needs no description for a skill that only a person starts. */
function cursorIfManual(file: SourceFile): 'cursor' | undefined {
  const flag = valueAt(headerOf(file).fields, 'disable-model-invocation');
  return flag?.type === 'boolean' && flag.value ? 'cursor' : undefined;
}

export default defineRule({
  id: 'skills/missing-description',
  severity: 'warning',
  strict: 'error',
  kinds: SKILL_KINDS,
  description: "A skill has no 'description'. An error where that folder's tool then skips it.",
  source: AGENT_SKILLS_SPECIFICATION,
  references: { verdict: verdictOn('no-description', (file) => lacks(file, 'description'), cursorIfManual) },
  examples: { wrong: withHeader(SKILL, 'name: ship'), right: withHeader(SKILL, SKILL_HEADER) },
  check({ file, references, report }) {
    if (!references.verdict) return;
    const { objection } = references.verdict;
    report(
      lacking(
        file,
        'description',
        objection ? effectOf(objection) : 'the model cannot tell when to use it, and most tools skip it',
        {
          severity: objection?.severity === 'error' ? 'error' : undefined,
          help: "Add a 'description' that says what the skill does and when to use it.",
        },
      ),
    );
  },
});

import type { Reference, SourceFile } from '@agentlint/engine';
import { defineRule } from '@agentlint/harness';
import { SKILL_KINDS } from '@agentlint/harness/markdown/components';
import { headerOf } from '@agentlint/harness/markdown/header';
import { AGENT_SKILLS_SPECIFICATION } from '@agentlint/harness/sources';
import { SKILL, SKILL_HEADER, withHeader } from '../frontmatter/examples';
import { firstLineOf } from '@agentlint/harness/checks/first-line';
import { effectOf, verdictOn, type Verdict } from './objections';
import { unseenCause } from '@agentlint/harness/checks/unseen-cause';

const hasNone = (file: SourceFile): boolean => headerOf(file).state === 'absent';
const description = verdictOn('no-description', hasNone);
const name = verdictOn('no-name', hasNone);
const verdict: Reference<Verdict> = (context) => {
  const first = description(context);
  const second = first?.objection?.severity === 'error' ? undefined : name(context);
  return second?.objection?.severity === 'error' ? second : first;
};

export default defineRule({
  id: 'skills/missing-frontmatter',
  severity: 'warning',
  strict: 'error',
  kinds: SKILL_KINDS,
  description: "A SKILL.md has no frontmatter. An error where that folder's tool then skips the skill.",
  source: AGENT_SKILLS_SPECIFICATION,
  references: { verdict },
  examples: { wrong: { files: { [SKILL]: 'Keep changes small.\n' } }, right: withHeader(SKILL, SKILL_HEADER) },
  check({ file, references, report }) {
    if (!references.verdict) return;
    const { objection } = references.verdict;
    const effect = objection ? effectOf(objection) : 'the model cannot tell when to use it, and most tools skip it';
    report({
      ...firstLineOf(file),
      severity: objection?.severity === 'error' ? 'error' : undefined,
      message: `the skill has no frontmatter with a 'name' and a 'description', so ${effect}`,
      help: unseenCause(file.text, 0) ?? "Start the file with both fields between '---' lines.",
    });
  },
});

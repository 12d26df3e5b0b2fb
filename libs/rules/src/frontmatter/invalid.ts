import { HEADER_AREAS, type Reference, type Severity } from '@agentlint/engine';
import { defineRule, kindOf, type ToolFile } from '@agentlint/harness';
import { isInsideSkill } from '@agentlint/harness/layout/excuses';
import { unseenCause } from '@agentlint/harness/checks/unseen-cause';
import { COMPONENT_KINDS } from '@agentlint/harness/markdown/components';
import { headerOf } from '@agentlint/harness/markdown/header';
import { objectionTo } from '@agentlint/harness/markdown/skills';
import { AGENT_SKILLS_SPECIFICATION } from '@agentlint/harness/sources';
import { rangeOf, type SyntaxProblem } from '@agentlint/syntax';
import { withHeader } from '@agentlint/harness/markdown/examples';
import { whenUnread } from './fields';
import { isBrokenByRetry, quoteBrokenValues } from './repairs';

type Refusal = { problem: SyntaxProblem; severity: Severity; effect: string } | undefined;

const refusal: Reference<Refusal> = (context) => {
  const { file, resolve } = context;
  const { state, frontmatter } = headerOf(file);
  if (state !== 'invalid' && state !== 'read') return undefined;
  const { problem } = frontmatter;
  const { tool, role } = kindOf(file);
  if (tool && problem) return isBrokenByRetry(file) ? undefined : { problem, ...whenUnread(file) };
  // Each tool that reads a skill has a parser of its own, and none is stricter than plain YAML.
  if (role !== 'skill' || !file.frontmatterAs('strict').problem) return undefined;
  const problemFor = ({ frontmatter: dialect, component }: ToolFile): SyntaxProblem | undefined =>
    dialect && component?.parserKnown ? file.frontmatterAs(dialect).problem : undefined;
  const objection = resolve(isInsideSkill)
    ? undefined
    : objectionTo('unreadable-header', context, (kind) => kind !== kindOf(file) && problemFor(kind));
  const own = objection && problemFor(objection.kind);
  if (own) return { problem: own, severity: objection.severity, effect: objection.effect };
  return problem && { problem, severity: 'warning', effect: 'most tools skip the skill' };
};

export default defineRule({
  id: 'frontmatter/invalid',
  severity: 'error',
  kinds: COMPONENT_KINDS,
  blocks: HEADER_AREAS,
  description: "Frontmatter is not YAML that the file's tool can read, even after the repairs that the tool tries.",
  source: AGENT_SKILLS_SPECIFICATION,
  fixable: true,
  references: { refusal },
  examples: {
    wrong: withHeader('.pi/skills/ship/SKILL.md', 'name: ship\ndescription: Use when: a release is due'),
    right: withHeader('.pi/skills/ship/SKILL.md', 'name: ship\ndescription: "Use when: a release is due"'),
  },
  check({ file, references, report }) {
    if (!references.refusal) return;
    const { problem, severity, effect } = references.refusal;
    const fix = quoteBrokenValues(file);
    report({
      ...rangeOf(problem),
      severity,
      message: `the frontmatter is not valid YAML (${problem.message}), so ${effect}`,
      help:
        unseenCause(file.text, problem.start) ??
        (fix
          ? 'Put the value in double quotes.'
          : "Quote a value that holds ': '. Start a value of several lines with '|' and indent them all."),
      fix,
    });
  },
});

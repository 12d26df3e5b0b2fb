import { relativePath } from '@agentlint/engine';
import { defineRule, describe, kindOf, kindsWhere, toolNameOf, versionOf, type Consequence } from '@agentlint/harness';
import { headerCostIn } from '@agentlint/harness/markdown/components';
import { fieldsOf } from '@agentlint/harness/markdown/header';
import { namesake } from '@agentlint/harness/markdown/names';
import { quote, rangeOf, stringAt } from '@agentlint/syntax';
import { AGENT, AGENT_HEADER, withHeader } from '@agentlint/harness/markdown/examples';
import { claudeDocs } from '../citations';

const ASSUMED: Consequence = { cost: 'entry-dropped', unconfirmed: true, does: 'cannot tell them apart' };
const { files } = withHeader(AGENT, AGENT_HEADER);

export default defineRule({
  id: 'agents/duplicate-name',
  severity: 'error',
  kinds: kindsWhere(
    ({ component, onFault }) => component?.noun === 'agent' || onFault?.['duplicate-name'] !== undefined,
  ),
  description: 'Two agents in one agents folder have the same name.',
  source: claudeDocs('sub-agents'),
  references: { namesake },
  examples: {
    wrong: withHeader('.claude/agents/auditor.md', 'name: reviewer\ndescription: Audits access', files),
    right: withHeader('.claude/agents/auditor.md', 'name: auditor\ndescription: Audits access', files),
  },
  check({ file, references, report }) {
    const name = stringAt(fieldsOf(file), 'name');
    if (!name || references.namesake === undefined) return;
    const { severity, effect } = describe(
      headerCostIn(kindOf(file), 'duplicate-name', versionOf(file)) ?? ASSUMED,
      toolNameOf(file),
      'agent',
    );
    report({
      ...rangeOf(name),
      severity: severity === 'error' ? undefined : severity,
      message: `${quote(relativePath(file.root, references.namesake))} is also named ${quote(name.value)}, so ${effect}`,
      help: 'Give each agent a name of its own.',
    });
  },
});

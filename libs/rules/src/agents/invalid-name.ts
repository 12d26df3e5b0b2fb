import { defineRule, describe, kindOf, toolNameOf, versionOf } from '@agentlint/harness';
import { headerOf } from '@agentlint/harness/markdown/header';
import { componentOf, componentsWhere, headerCostIn } from '@agentlint/harness/markdown/components';
import { quote, rangeOf, stringAt } from '@agentlint/syntax';
import { AGENT, AGENT_HEADER, withHeader } from '@agentlint/harness/markdown/examples';
import { claudeDocs } from '../citations';

export default defineRule({
  id: 'agents/invalid-name',
  severity: 'error',
  kinds: componentsWhere(({ noun, refusedNames }) => noun === 'agent' && refusedNames),
  description: "An agent's name has characters for which its tool skips it.",
  source: claudeDocs('sub-agents'),
  examples: {
    wrong: withHeader(AGENT, 'name: team:reviewer\ndescription: Reviews a change'),
    right: withHeader(AGENT, AGENT_HEADER),
  },
  check({ file, report }) {
    const name = stringAt(headerOf(file).fields, 'name');
    const naming = componentOf(file).refusedNames;
    if (!name?.value.trim() || !naming?.pattern.test(name.value)) return;
    const cost = headerCostIn(kindOf(file), 'refused-name', versionOf(file));
    if (!cost) return;
    const { severity, effect } = describe(cost, toolNameOf(file), 'agent');
    report({
      ...rangeOf(name),
      severity: severity === 'error' ? undefined : severity,
      message: `the name ${quote(name.value)} ${naming.why}, so ${effect}`,
      help: 'Use lowercase letters, digits and hyphens, starting with a letter.',
    });
  },
});

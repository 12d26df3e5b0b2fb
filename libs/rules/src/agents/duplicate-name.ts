import { relativePath } from '@agentlint/engine';
import { defineRule, toolNameOf } from '@agentlint/harness';
import { componentOf } from '@agentlint/harness/markdown/components';
import { headerOf } from '@agentlint/harness/markdown/header';
import { namesake } from '@agentlint/harness/markdown/names';
import { claudeDocs } from '@agentlint/harness/sources';
import { quote, rangeOf, stringAt } from '@agentlint/syntax';
import { AGENT, AGENT_HEADER, withHeader } from '../frontmatter/examples';
import { AGENT_KINDS } from './kinds';

const { files } = withHeader(AGENT, AGENT_HEADER);

export default defineRule({
  id: 'agents/duplicate-name',
  severity: 'error',
  kinds: AGENT_KINDS,
  description: 'Two agents in one agents folder have the same name.',
  source: claudeDocs('sub-agents'),
  references: { namesake },
  examples: {
    wrong: withHeader('.claude/agents/auditor.md', 'name: reviewer\ndescription: Audits access', files),
    right: withHeader('.claude/agents/auditor.md', 'name: auditor\ndescription: Audits access', files),
  },
  check({ file, references, report }) {
    const name = stringAt(headerOf(file).fields, 'name');
    if (!name || references.namesake === undefined) return;
    const { parserKnown } = componentOf(file.kind);
    const effect = parserKnown ? 'loads only one of them' : 'cannot tell them apart';
    report({
      ...rangeOf(name),
      severity: parserKnown ? undefined : 'warning',
      message: `${quote(relativePath(file.root, references.namesake))} is also named ${quote(name.value)}, so ${toolNameOf(file)} ${effect}`,
      help: 'Give each agent a name of its own.',
    });
  },
});

import { defineRule, kindOf, kindsWith } from '@agentlint/harness';
import { agentWith } from '@agentlint/harness/permissions/examples';
import { claudeDocs } from '../citations';

export default defineRule({
  id: 'permissions/unknown-tool',
  severity: 'warning',
  kinds: kindsWith('unknownTools'),
  description:
    "A permission rule or an agent's tool list names a tool that does not exist. It is an error where the agent is refused for it, and a former tool is an info.",
  source: claudeDocs('tools-reference'),
  fixable: true,
  examples: { wrong: agentWith('tools: Read, Gerp'), right: agentWith('tools: Read, Grep') },
  check({ file, config, report }) {
    for (const problem of kindOf(file).unknownTools?.(file, config) ?? []) report(problem);
  },
});

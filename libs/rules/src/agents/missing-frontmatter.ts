import { defineRule } from '@agentlint/harness';
import { headerOf, isReadme } from '@agentlint/harness/markdown/header';
import { AGENT, AGENT_HEADER, withHeader } from '@agentlint/harness/markdown/examples';
import { claudeDocs } from '../citations';
import { whenUnread } from '../frontmatter/fields';
import { firstLineOf } from '@agentlint/harness/checks/first-line';
import { agentsExpecting, isSupportMaterial, whenLacking } from './kinds';
import { unseenCause } from '@agentlint/harness/checks/unseen-cause';

export default defineRule({
  id: 'agents/missing-frontmatter',
  severity: 'error',
  strict: 'error',
  kinds: agentsExpecting('name'),
  description:
    'A file among the agents, other than a README, has no frontmatter. A warning in a plugin, and an info where its path marks it as support material.',
  source: claudeDocs('sub-agents'),
  examples: { wrong: { files: { [AGENT]: 'Keep changes small.\n' } }, right: withHeader(AGENT, AGENT_HEADER) },
  check({ file, report }) {
    if (headerOf(file).state !== 'absent' || isReadme(file)) return;
    const { severity } = whenLacking(file, 'no-name');
    report({
      ...firstLineOf(file),
      severity: isSupportMaterial(file) ? 'info' : severity === 'error' ? undefined : severity,
      message: `the agent has no frontmatter with a 'name' and a 'description', so ${whenUnread(file).effect}`,
      help:
        unseenCause(file.text, 0) ??
        "Start the file with both fields between '---' lines. If it is no agent, move it out of this folder.",
    });
  },
});

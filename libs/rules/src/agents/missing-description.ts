import { defineRule } from '@agentlint/harness';
import { headerOf, isReadme } from '@agentlint/harness/markdown/header';
import { claudeDocs } from '@agentlint/harness/sources';
import { stringAt } from '@agentlint/syntax';
import { AGENT, AGENT_HEADER, withHeader } from '../frontmatter/examples';
import { whenUnread } from '../frontmatter/fields';
import { lacking, lacks } from '../frontmatter/missing-keys';
import { agentsExpecting } from './kinds';

/** Where the agent loads all the same, at least in some clients. */
const MILDER: Readonly<Record<string, string>> = {
  'plugin-agent': 'Claude Code cannot tell when to use it',
  'copilot-agent': 'Copilot on GitHub, which requires one, may not load it',
};

export default defineRule({
  id: 'agents/missing-description',
  severity: 'error',
  strict: 'error',
  kinds: agentsExpecting('description'),
  description: "An agent has no 'description'. A warning in a plugin and for Copilot.",
  source: claudeDocs('sub-agents'),
  examples: { wrong: withHeader(AGENT, 'name: reviewer'), right: withHeader(AGENT, AGENT_HEADER) },
  check({ file, report }) {
    const { state, fields } = headerOf(file);
    const isCopilot = file.kind === 'copilot-agent';
    if (!lacks(file, 'description') && !(isCopilot && state === 'absent' && !isReadme(file))) return;
    if (isCopilot && stringAt(fields, 'target')?.value === 'vscode') return;
    const milder = MILDER[file.kind];
    report(
      lacking(file, 'description', milder ?? whenUnread(file).effect, {
        severity: milder ? 'warning' : undefined,
        help: "Add a 'description' that says what the agent does and when to use it.",
      }),
    );
  },
});

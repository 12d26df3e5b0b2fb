import { defineRule } from '@agentlint/harness';
import { agentWith } from '@agentlint/harness/markdown/examples';
import { quote } from '@agentlint/syntax';
import { rangeOfRule } from '../../permissions/located';
import { AGENT_KINDS, permissionRulesOf, type PermissionRule } from '../../permissions/view';
import { claudeDocs } from '../../sources';
import { CLAUDE_TOOL_NAMES } from '../../tool-names';

/** Under `tools`, these take the agents that may be started. */
const TAKES_NAMES = new Set(['Agent', 'Task']);

const narrows = ({ tool, specifier, flaw, list }: PermissionRule): boolean =>
  !flaw &&
  Boolean(specifier) &&
  specifier !== '*' &&
  CLAUDE_TOOL_NAMES.includes(tool) &&
  (list === 'deny' || !TAKES_NAMES.has(tool));

export default defineRule({
  id: 'agents/tool-specifier',
  severity: 'warning',
  kinds: AGENT_KINDS,
  description:
    "An agent's 'tools' or 'disallowedTools' narrows a tool as a permission rule does, but only the tool's name counts.",
  source: claudeDocs('sub-agents'),
  examples: { wrong: agentWith('disallowedTools: Bash(git push *)'), right: agentWith('disallowedTools: Write') },
  check({ file, report }) {
    if (!file.text.slice(0, file.frontmatter.bodyStart).includes('(')) return;
    const reported = new Set<string>();
    for (const rule of permissionRulesOf(file).filter(narrows)) {
      const { list, tool, text } = rule;
      if (reported.has(`${list} ${tool}`)) continue;
      reported.add(`${list} ${tool}`);
      report({
        ...rangeOfRule(file, rule),
        message: `Claude Code reads ${quote(text)} as ${quote(tool)} here, so the agent ${list === 'deny' ? 'loses' : 'gets'} the whole tool`,
        help: "To limit what a tool may do, use 'permissions' in the settings, or a PreToolUse hook in the agent.",
      });
    }
  },
});

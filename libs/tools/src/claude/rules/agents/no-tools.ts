import { defineRule } from '@agentlint/harness';
import { agentWith } from '@agentlint/harness/markdown/examples';
import { headerOf } from '@agentlint/harness/markdown/header';
import { entryOf, type Node } from '@agentlint/syntax';
import { AGENT_KINDS, permissionRulesOf } from '../../permissions/view';
import { claudeDocs } from '../../sources';

const isEmpty = (node: Node): boolean =>
  node.type === 'list'
    ? node.items.every(isEmpty)
    : node.type === 'null' || (node.type === 'string' && !node.value.trim());

export default defineRule({
  id: 'agents/no-tools',
  severity: 'warning',
  kinds: AGENT_KINDS,
  description: "An agent's 'tools' is empty, or 'disallowedTools' takes all of them away, so it runs with none.",
  source: claudeDocs('sub-agents'),
  examples: { wrong: agentWith('tools:'), right: agentWith('tools: Read, Grep') },
  check({ file, report }) {
    const { fields } = headerOf(file);
    const tools = entryOf(fields, 'tools');
    if (!tools) return;
    if (isEmpty(tools.value)) {
      return report({
        ...tools.keyRange,
        message: "'tools' is empty, so Claude Code lists the agent with all tools and runs it with none",
        help: 'List the tools, or remove the key to give it all of them.',
      });
    }
    const denials = entryOf(fields, 'disallowedTools');
    if (!denials) return;
    const rules = permissionRulesOf(file);
    // A denial with a specifier is a mistake of its own.
    const denied = new Set(
      rules.flatMap(({ list, tool, specifier }) => (list === 'deny' && specifier === undefined ? tool : [])),
    );
    const granted = rules.filter(({ list }) => list === 'allow');
    if (granted.length === 0 || !granted.every(({ tool }) => denied.has(tool))) return;
    report({
      ...denials.keyRange,
      message: "'disallowedTools' takes away all that 'tools' lists, so Claude Code runs the agent with no tools",
      help: 'Name each tool under only one of the two keys.',
    });
  },
});

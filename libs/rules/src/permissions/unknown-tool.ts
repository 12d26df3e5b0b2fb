import { certainName, type FileConfig, type Problem, type SourceFile } from '@agentlint/engine';
import { defineRule } from '@agentlint/harness';
import { PATH_RULE_OWNERS } from '@agentlint/harness/permissions/rule-syntax';
import { permissionRulesOf, RULE_KINDS, type PermissionRule } from '@agentlint/harness/permissions/view';
import { claudeDocs } from '@agentlint/harness/sources';
import { CLAUDE_MCP_PREFIX, CLAUDE_TOOL_NAMES, FORMER_CLAUDE_TOOLS } from '@agentlint/harness/tools';
import { nearestName, quote } from '@agentlint/syntax';
import { helpFor } from '@agentlint/harness/checks/mismatches';
import { agentWith } from './examples';
import { rangeOfRule, rewriteRule } from './located';
import { otherToolProblems } from './other-tools';

const OTHER_KINDS = ['gemini-agent', 'copilot-agent', 'copilot-prompt'];

export default defineRule({
  id: 'permissions/unknown-tool',
  severity: 'warning',
  kinds: [...RULE_KINDS, ...OTHER_KINDS],
  description: "A permission rule or an agent's tool list names a tool that does not exist. A former tool is an info.",
  source: claudeDocs('tools-reference'),
  fixable: true,
  examples: { wrong: agentWith('tools: Read, Gerp'), right: agentWith('tools: Read, Grep') },
  check({ file, config, report }) {
    if (OTHER_KINDS.includes(file.kind)) for (const problem of otherToolProblems(file, config)) report(problem);
    else for (const rule of permissionRulesOf(file)) if (isUnknown(rule, config)) report(problemFor(file, rule));
  },
});

function isUnknown({ tool, specifier, flaw }: PermissionRule, config: FileConfig): boolean {
  if (flaw || CLAUDE_TOOL_NAMES.includes(tool) || tool.startsWith(CLAUDE_MCP_PREFIX) || tool.includes('*'))
    return false;
  return !(specifier !== undefined && PATH_RULE_OWNERS.has(tool)) && !config.knows('tools', tool);
}

function problemFor(file: SourceFile, rule: PermissionRule): Problem {
  const { tool, list } = rule;
  const range = rangeOfRule(file, rule);
  if (FORMER_CLAUDE_TOOLS.includes(tool)) {
    return {
      ...range,
      message: `${quote(tool)} is no longer a tool of Claude Code`,
      help: 'Remove it.',
      severity: 'info',
    };
  }
  const meant = certainName(tool, CLAUDE_TOOL_NAMES);
  const forServer = /^mcp[_:-]/i.test(tool);
  return {
    ...range,
    message: `${quote(tool)} is not a known tool of Claude Code, so this ${list === 'allow' ? 'grants' : 'restricts'} nothing`,
    help: forServer
      ? "An MCP tool is written 'mcp__server__tool'."
      : helpFor(nearestName(tool, CLAUDE_TOOL_NAMES), [], 'tools'),
    fix: meant === undefined ? undefined : rewriteRule(file, rule, tool.length, meant),
  };
}

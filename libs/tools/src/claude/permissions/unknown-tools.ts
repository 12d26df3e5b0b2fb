import { certainName, type FileConfig, type Problem, type SourceFile } from '@agentlint/engine';
import { helpFor } from '@agentlint/harness/checks/mismatches';
import { nearestName, quote } from '@agentlint/syntax';
import { CLAUDE_MCP_PREFIX, CLAUDE_TOOL_NAMES, FORMER_CLAUDE_TOOLS } from '../tool-names';
import { rangeOfRule, rewriteRule } from './located';
import { PATH_RULE_OWNERS } from './rule-syntax';
import { isForAnotherTool } from './shared-lists';
import { permissionRulesOf, type PermissionRule } from './view';

export function unknownToolsInRules(file: SourceFile, config: FileConfig): Problem[] {
  return permissionRulesOf(file).flatMap((rule) => (isUnknown(rule, config) ? problemFor(file, rule) : []));
}

function isUnknown({ tool, specifier, flaw }: PermissionRule, config: FileConfig): boolean {
  if (
    flaw ||
    CLAUDE_TOOL_NAMES.includes(tool) ||
    tool.startsWith(CLAUDE_MCP_PREFIX) ||
    (/^[\w-]*\*[\w*-]*$/.test(tool) && !/^mcp_[a-z]/.test(tool))
  )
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
    severity: isForAnotherTool(rule, file) ? 'info' : undefined,
    fix: meant === undefined ? undefined : rewriteRule(file, rule, tool.length, meant),
  };
}

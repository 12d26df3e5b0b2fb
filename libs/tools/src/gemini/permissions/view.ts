import type { SourceFile } from '@agentlint/engine';
import { modesAt } from '@agentlint/harness/model/permissions';
import type { Action, Decision, Permission, RulePermission } from '@agentlint/harness/model/types';
import { liftedByPrefix } from '@agentlint/harness/permissions/blanket';
import { itemsOf, rangeOf, stringAt, stringsOf, valueAt, type Node, type StringNode } from '@agentlint/syntax';

export const SHELL = 'run_shell_command';
const ACTIONS = new Map<string, Action>([
  [SHELL, 'run'],
  ['read_file', 'read'],
  ['read_many_files', 'read'],
  ['write_file', 'write'],
  ['replace', 'write'],
  ['web_fetch', 'fetch'],
  ['*', 'any'],
]);

/** The lists under `tools`, ranked as Gemini CLI ranks them among the policies that the settings name. */
const LISTS = [
  { key: 'allowed', decision: 'allow', priority: 300 },
  { key: 'confirmationRequired', decision: 'ask', priority: 350 },
  { key: 'exclude', decision: 'deny', priority: 400 },
] as const;

const DECISIONS = new Map<string, Decision>([
  ['allow', 'allow'],
  ['ask_user', 'ask'],
  ['deny', 'deny'],
]);
const CONDITIONS = ['argsPattern', 'commandRegex', 'modes', 'interactive', 'subagent', 'toolAnnotations'];

/** A tool's name, or `name(start of the command)`. */
export function partsOf(text: string): { tool: string; pattern?: string } {
  const [, tool = text, pattern] = /^([^(]+)\((.*)\)$/s.exec(text) ?? [];
  return { tool, pattern };
}

function ruleAt(
  node: StringNode,
  rule: Omit<RulePermission, 'type' | 'action' | 'text' | 'start' | 'end'>,
): RulePermission {
  const { decision, tool, pattern, isConditional, isIgnored } = rule;
  const action = ACTIONS.get(tool) ?? (tool.startsWith('mcp_') ? 'call' : 'other');
  const runs = decision === 'allow' && (action === 'run' || action === 'any') && !isConditional && !isIgnored;
  const lifts = pattern === undefined ? 'command-prompts' : liftedByPrefix(pattern);
  return { type: 'rule', ...rule, action, text: node.value, lifts: runs ? lifts : undefined, ...rangeOf(node) };
}

function readSettings({ data }: SourceFile): RulePermission[] {
  return LISTS.flatMap(({ key, decision, priority }) =>
    stringsOf(valueAt(data, 'tools', key)).map((node) => {
      const { tool, pattern } = partsOf(node.value);
      const isIgnored = pattern !== undefined && decision !== 'allow' ? true : undefined;
      return ruleAt(node, { decision, tool: tool === 'ShellTool' ? SHELL : tool, pattern, priority, isIgnored });
    }),
  );
}

export const policyTablesIn = ({ data }: SourceFile): readonly Node[] => itemsOf(valueAt(data, 'rule'));

/** An extension may only restrict, and not in the mode that approves everything. */
export function isRefusedOfExtension(file: SourceFile, table: Node): boolean {
  const inYolo = stringsOf(valueAt(table, 'modes')).some(({ value }) => value === 'yolo');
  return file.kind !== 'gemini-policy' && (inYolo || stringAt(table, 'decision')?.value === 'allow');
}

/** One rule for each tool of a table, or for each of its command prefixes. */
function readPolicy(file: SourceFile): RulePermission[] {
  return policyTablesIn(file).flatMap((table) => {
    const decision = DECISIONS.get(stringAt(table, 'decision')?.value ?? '');
    const priority = valueAt(table, 'priority');
    if (!decision || priority?.type !== 'number') return [];
    const server = stringAt(table, 'mcpName')?.value;
    const rule = {
      decision,
      priority: priority.value,
      isConditional: CONDITIONS.some((key) => valueAt(table, key)) || undefined,
      isIgnored: isRefusedOfExtension(file, table) || undefined,
    };
    const [tools, prefixes] = [stringsOf(valueAt(table, 'toolName')), stringsOf(valueAt(table, 'commandPrefix'))];
    if (prefixes.length === 0)
      return tools.map((node) => ruleAt(node, { ...rule, tool: server ? `mcp_${server}_${node.value}` : node.value }));
    if (!tools.some(({ value }) => value === SHELL || value === '*')) return [];
    return prefixes.map((node) => ruleAt(node, { ...rule, tool: SHELL, pattern: node.value }));
  });
}

export function rulesIn(file: SourceFile): readonly RulePermission[] {
  return file.derive(file.syntax === 'toml' ? readPolicy : readSettings);
}

export function grantsIn(file: SourceFile): Permission[] {
  return [...modesAt(file.data, 'general.defaultApprovalMode'), ...rulesIn(file)];
}

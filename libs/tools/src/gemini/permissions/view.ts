import type { SourceFile } from '@agentlint/engine';
import { modesAt } from '@agentlint/harness/model/permissions';
import type { Action, Decision, Permission, RulePermission } from '@agentlint/harness/model/types';
import { liftedByPrefix } from '@agentlint/harness/permissions/blanket';
import {
  entriesInForce,
  itemsOf,
  rangeOf,
  stringAt,
  stringsOf,
  valueAt,
  type Node,
  type StringNode,
} from '@agentlint/syntax';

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

/** How Gemini CLI ranks the settings among the policies that they name. */
export const PRIORITIES = { allowedServer: 100, trusted: 200, core: 250, allowed: 300, excludedServer: 900 };

const LISTS = [
  { key: 'allowed', decision: 'allow', priority: PRIORITIES.allowed },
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

const readSettings = ({ data }: SourceFile): RulePermission[] => rulesInLists(data, LISTS);

function rulesInLists(
  data: Node | undefined,
  lists: readonly { key: string; decision: Decision; priority: number }[],
): RulePermission[] {
  return lists.flatMap(({ key, decision, priority }) =>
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
    const command = stringAt(table, 'commandRegex')?.value;
    const [tools, prefixes] = [stringsOf(valueAt(table, 'toolName')), stringsOf(valueAt(table, 'commandPrefix'))];
    const rule = {
      decision,
      priority: priority.value,
      argsPattern: command ? `\\x00"command":"(?:${command})` : stringAt(table, 'argsPattern')?.value,
      modes: valueAt(table, 'modes') && stringsOf(valueAt(table, 'modes')).map(({ value }) => value),
      agent: stringAt(table, 'subagent')?.value,
      isOpaque: ['interactive', 'toolAnnotations'].some((key) => valueAt(table, key)) || undefined,
      isConditional: CONDITIONS.some((key) => valueAt(table, key)) || undefined,
      isIgnored: isRefusedOfExtension(file, table) || undefined,
    };
    if (prefixes.length === 0)
      return tools.map((node) => ruleAt(node, { ...rule, tool: server ? `mcp_${server}_${node.value}` : node.value }));
    if (!tools.some(({ value }) => value === SHELL || value === '*')) return [];
    return prefixes.map((node) => ruleAt(node, { ...rule, tool: SHELL, pattern: node.value }));
  });
}

export function rulesIn(file: SourceFile): readonly RulePermission[] {
  return file.derive(file.syntax === 'toml' ? readPolicy : readSettings);
}

const MODES =
  `general.defaultApprovalMode policyPaths adminPolicyPaths mcp.allowed context.fileFiltering.respectGitIgnore
  context.fileFiltering.respectGeminiIgnore`.split(/\s+/);

function serverGrants(data: Node | undefined): Permission[] {
  const forServer = (node: StringNode, decision: Decision, priority: number): RulePermission =>
    ruleAt(node, { decision, priority, tool: node.value === '*' ? 'mcp_*' : `mcp_${node.value}_*` });
  const listed = (key: string): readonly StringNode[] => stringsOf(valueAt(data, 'mcp', key));
  return [
    ...listed('allowed').map((node) => forServer(node, 'allow', PRIORITIES.allowedServer)),
    ...listed('excluded').map((node) => forServer(node, 'deny', PRIORITIES.excludedServer)),
    ...entriesInForce(valueAt(data, 'mcpServers')).flatMap(({ key, value }) => [
      ...modesAt(value, 'trust')
        .filter(({ text }) => text === 'true')
        .map((mode) => forServer({ ...rangeOf(mode), type: 'string', value: key }, 'allow', PRIORITIES.trusted)),
      ...['includeTools', 'excludeTools']
        .flatMap((list) => modesAt(value, list))
        .map((mode) => ({ ...mode, setting: `mcpServers.${key}.${mode.setting}` })),
    ]),
  ];
}

export function grantsIn(file: SourceFile): Permission[] {
  const { data } = file;
  const core = rulesInLists(data, [{ key: 'core', decision: 'allow', priority: PRIORITIES.core }]);
  return [
    ...MODES.flatMap((setting) => modesAt(data, setting)),
    ...rulesIn(file),
    // People list these to take the other tools away, so they are not reported as a blanket permission.
    ...core.map((rule) => ({ ...rule, lifts: undefined })),
    ...serverGrants(data),
  ];
}

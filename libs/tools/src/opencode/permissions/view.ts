import type { SourceFile } from '@agentlint/engine';
import { modesAt } from '@agentlint/harness/model/permissions';
import type { Action, Permission, RulePermission } from '@agentlint/harness/model/types';
import { liftedByPattern } from '@agentlint/harness/permissions/blanket';
import { parsedConfig } from '@agentlint/harness/settings/parsed';
import { entriesInForce, rangeOf, textOf, valueAt, type Node, type Range } from '@agentlint/syntax';
import { AGENT_MAPS } from '../settings';
import { covers, matches } from './matching';

const DECISIONS = ['allow', 'ask', 'deny'] as const;
const ACTIONS = new Map<string, Action>([
  ['bash', 'run'],
  ['read', 'read'],
  ['edit', 'write'],
  ['webfetch', 'fetch'],
  ['*', 'any'],
]);

/** The range is the decision. */
export interface OpenCodeRule extends RulePermission {
  readonly toolRange: Range;
  /** The pattern, or without one the tool. */
  readonly keyRange: Range;
}

/** `permission` is a decision, or a map from tool to a decision or to a map from pattern to one. */
function rulesUnder(permission: Node | undefined): OpenCodeRule[] {
  const ruleOf = (
    node: Node,
    tool: string,
    toolRange: Range,
    pattern?: string,
    keyRange = toolRange,
  ): OpenCodeRule[] => {
    const decision = DECISIONS.find((one) => node.type === 'string' && one === node.value);
    if (!decision) return [];
    const action = ACTIONS.get(tool) ?? 'other';
    return [{ type: 'rule', decision, action, tool, pattern, text: decision, toolRange, keyRange, ...rangeOf(node) }];
  };
  if (permission?.type !== 'map') return permission ? ruleOf(permission, '*', rangeOf(permission)) : [];
  return entriesInForce(permission).flatMap(({ key: tool, keyRange, value }) =>
    value.type === 'map'
      ? entriesInForce(value).flatMap((entry) => ruleOf(entry.value, tool, keyRange, entry.key, entry.keyRange))
      : ruleOf(value, tool, keyRange),
  );
}

/** The older map from tool to true or false. It comes before `permission`, wherever it stands. */
function switchesUnder(tools: Node | undefined, text: string): OpenCodeRule[] {
  return entriesInForce(tools).flatMap(({ key, keyRange, value }) => {
    if (value.type !== 'boolean') return [];
    const tool = key === 'write' || key === 'patch' ? 'edit' : key;
    const [decision, action] = [value.value ? 'allow' : 'deny', ACTIONS.get(tool) ?? 'other'] as const;
    const place = { toolRange: keyRange, keyRange, text: textOf(text, value), ...rangeOf(value) };
    return { type: 'rule', decision, action, tool, priority: -1, ...place };
  });
}

function readRuleSets(file: SourceFile): OpenCodeRule[][] {
  const data = file.syntax === 'markdown' ? file.data : parsedConfig(file).data;
  const rulesOf = (holder: Node | undefined): OpenCodeRule[] => [
    ...switchesUnder(valueAt(holder, 'tools'), file.text),
    ...rulesUnder(valueAt(holder, 'permission')),
  ];
  const agents = AGENT_MAPS.flatMap((key) => entriesInForce(valueAt(data, key)));
  return [
    rulesOf(data),
    ...agents.map(({ key, value }) =>
      rulesOf(value).map((rule) => ({ ...rule, agent: key, isConditional: true as const })),
    ),
  ];
}

/** The file's own rules, then those of each agent that it declares. */
export const ruleSetsIn = (file: SourceFile): readonly (readonly OpenCodeRule[])[] => file.derive(readRuleSets);

export function grantsIn(file: SourceFile): Permission[] {
  const [rules = [], ...ofAgents] = ruleSetsIn(file);
  const forShell = rules.filter(({ tool, priority }) => priority === undefined && matches(tool, 'bash'));
  // A later limit makes exceptions to it.
  const unlimited = forShell.slice(forShell.findLastIndex(({ decision }) => decision !== 'allow') + 1);
  const forEveryCommand = unlimited.findLast(({ pattern = '*' }) => covers(pattern, '*'));
  const allowing = forShell.filter(({ decision }) => decision === 'allow');
  const lifted = new Map(allowing.map((rule) => [rule, liftedByPattern(rule.pattern?.replace(/:\*$/, '') ?? '')]));
  if (forEveryCommand) lifted.set(forEveryCommand, 'command-prompts');
  const granted = [...rules, ...ofAgents.flat()].map((rule) => {
    const { toolRange: _tool, keyRange, ...permission } = rule;
    const lifts = lifted.get(rule);
    if (lifts === undefined || lifts === 'command-prompts') return { ...permission, lifts };
    return { ...permission, lifts, text: rule.pattern ?? '', ...keyRange };
  });
  return [...modesAt(parsedConfig(file).data, 'default_agent'), ...granted];
}

import { childOf, type Reference, type SourceFile } from '@agentlint/engine';
import { itemsOf, stringsOf, textOf, trimRange, valueAt, type Range, type StringNode } from '@agentlint/syntax';
import { words } from '../shape';
import { flawOf, partsOf, splitRules, type RuleFlaw, type RuleList, type RuleParts } from './rule-syntax';

export const AGENT_KINDS = ['claude-agent', 'plugin-agent'];
export const RULE_KINDS = [
  ...AGENT_KINDS,
  ...words('claude-settings claude-skill claude-command plugin-skill plugin-command'),
];

const AGENT_KEYS = { tools: 'allow', disallowedTools: 'deny' } as const;
const SKILL_KEYS = { 'allowed-tools': 'allow', 'disallowed-tools': 'deny', disallowedTools: 'deny' } as const;

/** One of Claude Code's permission rules, in settings or in frontmatter. */
export interface PermissionRule extends RuleParts {
  readonly list: RuleList;
  readonly text: string;
  readonly node: StringNode;
  /** Where the rule stands in the node's value. */
  readonly inner: Range;
  /** Present where Claude Code rejects the rule. */
  readonly flaw?: RuleFlaw;
}

export function permissionRulesOf(file: SourceFile): readonly PermissionRule[] {
  return file.derive(readRules);
}

function readRules(file: SourceFile): PermissionRule[] {
  if (file.kind === 'claude-settings') {
    return (['allow', 'ask', 'deny'] as const).flatMap((list) =>
      itemsOf(valueAt(file.data, 'permissions', list))
        .filter((node) => node.type === 'string')
        .map((node) => ruleOf(list, node, trimRange(node.value, { start: 0, end: node.value.length }))),
    );
  }
  const keys = AGENT_KINDS.includes(file.kind) ? AGENT_KEYS : SKILL_KEYS;
  return Object.entries(keys).flatMap(([key, list]) =>
    stringsOf(valueAt(file.data, key))
      // A list that the tool's repair of the YAML turned into text is the frontmatter's mistake.
      .filter(({ value }) => !value.startsWith('['))
      .flatMap((node) => splitRules(node.value).map((inner) => ruleOf(list, node, inner))),
  );
}

function ruleOf(list: RuleList, node: StringNode, inner: Range): PermissionRule {
  const text = textOf(node.value, inner);
  const { tool = text, specifier } = partsOf(text) ?? {};
  return { list, text, node, inner, tool, specifier, flaw: flawOf(text, list) };
}

const SYSTEM_FOLDER = /^\/(etc|home|Users|root|tmp|var|usr|opt|private|mnt|proc|sys|dev|Volumes|Library)(?:\/|$)/;

/** The path rules that start like a path of the system, and name no folder of the project. */
export const rulesOnSystemPaths: Reference<readonly PermissionRule[]> = ({ file, workspace }) =>
  permissionRulesOf(file).filter(({ tool, specifier = '', flaw }) => {
    const folder = !flaw && (tool === 'Read' || tool === 'Edit') ? SYSTEM_FOLDER.exec(specifier)?.[1] : undefined;
    return folder !== undefined && workspace.status(childOf(file.root, folder)) === 'missing';
  });

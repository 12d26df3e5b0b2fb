import { childOf, type Reference, type SourceFile } from '@agentlint/engine';
import { kindOf, versionOf, type KindId } from '@agentlint/harness';
import { splitRules } from '@agentlint/harness/permissions/tool-list';
import { itemsOf, stringsOf, textOf, valueAt, type Range, type StringNode } from '@agentlint/syntax';
import { flawOf, partsOf, type RuleFlaw, type RuleList, type RuleParts } from './rule-syntax';

export const AGENT_KINDS: readonly KindId[] = ['claude-agent', 'plugin-agent'];

const AGENT_KEYS = [
  { key: 'tools', list: 'allow' },
  { key: 'disallowedTools', list: 'deny' },
] as const;
const SKILL_KEYS = [
  { key: 'allowed-tools', list: 'allow' },
  { key: 'disallowed-tools', list: 'deny' },
  { key: 'disallowedTools', list: 'deny' },
] as const;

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
  const rules: PermissionRule[] = [];
  if (file.kind === 'claude-settings') {
    for (const list of ['allow', 'ask', 'deny'] as const) {
      for (const node of itemsOf(valueAt(file.data, 'permissions', list))) {
        if (node.type !== 'string') continue;
        rules.push(ruleOf(file, list, node, { start: 0, end: node.value.length }));
      }
    }
    return rules;
  }
  for (const { key, list } of kindOf(file).role === 'agent' ? AGENT_KEYS : SKILL_KEYS) {
    for (const node of stringsOf(valueAt(file.data, key))) {
      // A list that the tool's repair of the YAML turned into text is the frontmatter's mistake.
      if (!node.value.startsWith('['))
        for (const inner of splitRules(node.value)) rules.push(ruleOf(file, list, node, inner));
    }
  }
  return rules;
}

function ruleOf(file: SourceFile, list: RuleList, node: StringNode, inner: Range): PermissionRule {
  const text = textOf(node.value, inner);
  const { tool = text, specifier } = partsOf(text) ?? {};
  return { list, text, node, inner, tool, specifier, flaw: flawOf(text, list, versionOf(file)) };
}

const SYSTEM_FOLDER = /^\/(etc|home|Users|root|tmp|var|usr|opt|private|mnt|proc|sys|dev|Volumes|Library)(?:\/|$)/;

/** The path rules that start like a path of the system, and name no folder of the project. */
export const rulesOnSystemPaths: Reference<readonly PermissionRule[]> = ({ file, workspace }) =>
  permissionRulesOf(file).filter(({ tool, specifier = '', flaw }) => {
    const folder = !flaw && (tool === 'Read' || tool === 'Edit') ? SYSTEM_FOLDER.exec(specifier)?.[1] : undefined;
    return folder !== undefined && workspace.status(childOf(file.root, folder)) === 'missing';
  });

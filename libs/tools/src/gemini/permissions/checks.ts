import type { FileConfig, Problem, SourceFile } from '@agentlint/engine';
import type { RulePermission } from '@agentlint/harness/model/types';
import { MOST_RIVALS, type NamedServer } from '@agentlint/harness/permissions/checks';
import { slipInCompound, type Slip } from '@agentlint/harness/permissions/slips';
import { quote, rangeOf, stringAt, stringsOf, valueAt, type Node, type StringNode } from '@agentlint/syntax';
import { helpForTool, isGeminiTool } from '../tool-names';
import { matchesPrefix, matchesTool } from './matching';
import { isRefusedOfExtension, partsOf, policyTablesIn, rulesIn, SHELL } from './view';

const SETTINGS_LISTS = ['core', 'allowed', 'exclude', 'confirmationRequired'];
const WHOLE_TOOLS = 'this list takes whole tools, and Gemini CLI knows none of that name';

const noEffect = (node: StringNode | RulePermission, { reason, help }: Slip): Problem => ({
  ...rangeOf(node),
  message: `${quote(node.type === 'rule' ? node.text : node.value)} has no effect: ${reason}`,
  help,
});

function toolsNamedIn(file: SourceFile): StringNode[] {
  return [
    ...SETTINGS_LISTS.flatMap((key) => stringsOf(valueAt(file.data, 'tools', key))),
    ...(file.kind === 'gemini-extension-manifest' ? stringsOf(valueAt(file.data, 'excludeTools')) : []),
    ...policyTablesIn(file).flatMap((table) =>
      valueAt(table, 'mcpName') ? [] : stringsOf(valueAt(table, 'toolName')),
    ),
  ];
}

/** Here a name may also be a subagent's, or a server's tool without its prefix. So only a likely slip is reported. */
function unknownTools(file: SourceFile, config: FileConfig): Problem[] {
  return toolsNamedIn(file).flatMap((node) => {
    const { tool } = partsOf(node.value);
    const help = isGeminiTool(tool) || config.knows('tools', tool) ? undefined : helpForTool(tool);
    if (help === undefined) return [];
    return {
      ...rangeOf(node),
      message: `${quote(tool)} is not a tool of Gemini CLI, so this applies to nothing`,
      help,
    };
  });
}

function slipIn({ action, pattern, isIgnored }: RulePermission, file: SourceFile): Slip | undefined {
  if (pattern === undefined || action === 'other') return undefined;
  if (isIgnored && file.syntax !== 'toml') {
    return {
      reason: WHOLE_TOOLS,
      help: "Name the tool alone, or write a policy with 'commandPrefix' and list its file under 'policyPaths'.",
    };
  }
  if (action !== 'run') return undefined;
  if (/[ :]\*$|^[\w -]+\w\*$|\* | $/.test(pattern)) {
    const reason = 'a prefix is plain text, and must be followed by a space or the end of the command';
    return { reason, help: "Give the command's first words alone." };
  }
  return pattern.includes('*') ? slipInCompound(pattern, 'Gemini CLI') : undefined;
}

function deadInTable(file: SourceFile, table: Node): Problem[] {
  const [decision, regex, tool] = ['decision', 'commandRegex', 'toolName'].map((key) => stringAt(table, key));
  if (decision && isRefusedOfExtension(file, table)) {
    const reason = "Gemini CLI ignores an extension's rules that allow a call, or that name the mode 'yolo'";
    return [noEffect(decision, { reason, help: "Remove the rule, or 'yolo' from its modes." })];
  }
  if (regex && /^\^[^|]*$|^\^[^(]*\([^()]*\)[^|]*$|^[^|]*\w\$$/.test(regex.value)) {
    const reason = "the expression is searched in the call's JSON, where '^' and '$' are not the command's ends";
    return [noEffect(regex, { reason, help: `Leave out '^', and write '"' for '$'.` })];
  }
  if (tool && partsOf(tool.value).tool === SHELL && tool.value !== SHELL) {
    return [noEffect(tool, { reason: "'toolName' takes a name alone", help: "Put the command in 'commandPrefix'." })];
  }
  return [];
}

function deadRules(file: SourceFile): Problem[] {
  const inRules = rulesIn(file).flatMap((rule) => {
    const slip = slipIn(rule, file);
    return slip ? noEffect(rule, slip) : [];
  });
  return [...inRules, ...policyTablesIn(file).flatMap((table) => deadInTable(file, table))];
}

/** Gemini CLI's own docs show such an entry, but the command runs. */
export function deadExclusions({ data }: SourceFile): Problem[] {
  const help = "Name the tool alone, or deny the command with 'commandPrefix' in a file in the extension's policies/.";
  return stringsOf(valueAt(data, 'excludeTools')).flatMap((node) => {
    const { tool, pattern } = partsOf(node.value);
    return pattern !== undefined && isGeminiTool(tool) ? noEffect(node, { reason: WHOLE_TOOLS, help }) : [];
  });
}

function covers(outer: RulePermission, { tool, pattern }: RulePermission): boolean {
  if (!matchesTool(outer.tool, tool)) return false;
  return outer.pattern === undefined || (pattern !== undefined && matchesPrefix(outer.pattern, pattern));
}

function overriddenRules(file: SourceFile): Problem[] {
  const rules = rulesIn(file).filter(({ isIgnored }) => !isIgnored);
  const rank = ({ priority = 0 }: RulePermission): number => priority;
  const rivals = rules
    .filter(({ isConditional }) => !isConditional)
    .sort((a, b) => rank(b) - rank(a))
    .slice(0, MOST_RIVALS);
  return rules.flatMap((rule) => {
    const winner = rivals.find((rival) => rank(rival) > rank(rule) && covers(rival, rule));
    if (!winner || winner.decision === rule.decision) return [];
    return {
      ...rangeOf(rule),
      message: `${quote(rule.text)} never applies: Gemini CLI ranks the ${winner.decision} rule for ${quote(winner.text)} higher`,
      help: file.syntax === 'toml' ? 'Give the narrower rule the higher priority.' : 'Remove one of the two.',
    };
  });
}

function serversNamedIn(file: SourceFile): NamedServer[] {
  const whole = [
    ...['allowed', 'excluded'].flatMap((key) => stringsOf(valueAt(file.data, 'mcp', key))),
    ...policyTablesIn(file).flatMap((table) => stringAt(table, 'mcpName') ?? []),
  ].map((node) => ({ name: node.value, ...rangeOf(node) }));
  const inTools = toolsNamedIn(file).flatMap((node) => {
    const name = /^mcp_([^_*]+)_(?:\*|[^_]+$)/.exec(node.value)?.[1];
    return name === undefined ? [] : { name, ...rangeOf(node) };
  });
  return [...whole, ...inTools];
}

/** For the settings and for policies. */
export const PERMISSION_CHECKS = { unknownTools, deadRules, overriddenRules, serversNamedIn };

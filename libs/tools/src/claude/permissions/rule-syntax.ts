import { byVersion, current } from '@agentlint/harness';
import { quote } from '@agentlint/syntax';
import { claudeDocs } from '../sources';
import { words } from '@agentlint/harness/shape';
import { CLAUDE_MCP_PREFIX, CLAUDE_TOOL_NAMES } from '../tool-names';

// Sources: Claude Code's permissions page, and the messages of its rule validator in 2.1.358.

export type RuleList = 'allow' | 'ask' | 'deny';

/** `Tool` or `Tool(specifier)`. */
export interface RuleParts {
  readonly tool: string;
  readonly specifier?: string;
}

/** Why Claude Code rejects a rule. `correction` replaces the start of the rule, where it is clear what was meant. */
export interface RuleFlaw {
  readonly reason: string;
  readonly help: string;
  readonly correction?: { readonly length: number; readonly text: string };
}

export const SHELL_TOOLS = words('Bash PowerShell');
const FILE_TOOLS = words('Read Edit Write Glob NotebookRead NotebookEdit MultiEdit');

/** Tools whose path rules nothing reads, and the tool whose rules govern them. */
export const PATH_RULE_OWNERS: ReadonlyMap<string, string> = new Map([
  ['Write', 'Edit'],
  ['MultiEdit', 'Edit'],
  ['NotebookEdit', 'Edit'],
  ['Glob', 'Read'],
]);

/** The input that a tool's own specifier matches. `Tool(name:value)` cannot name it. */
export const MAIN_PARAMETERS: ReadonlyMap<string, string> = new Map([
  ['Bash', 'command'],
  ['PowerShell', 'command'],
  ['Read', 'file_path'],
  ['Edit', 'file_path'],
  ['WebFetch', 'url'],
]);

/** Inputs whose names cannot be taken for a command, path or agent. */
const OTHER_PARAMETERS = words('run_in_background dangerouslyDisableSandbox isolation subagent_type replace_all');

const REFUSES_INNER_PREFIX = byVersion(claudeDocs('permissions'), { value: true, until: '2.1.112' }, { value: false });
const TESTS_MCP_INPUT = byVersion(claudeDocs('permissions'), { value: false, until: '2.1.112' }, { value: true });

/** Undefined where the parentheses do not enclose the end of the rule. */
export function partsOf(rule: string): RuleParts | undefined {
  const open = rule.indexOf('(');
  if (open < 0) return rule.includes(')') ? undefined : { tool: rule };
  return open > 0 && rule.endsWith(')')
    ? { tool: rule.slice(0, open), specifier: rule.slice(open + 1, -1) }
    : undefined;
}

/** Beyond the tools of one server. Such a name counts in 'deny' and 'ask' alone. */
export function isWildcardTool(tool: string): boolean {
  return tool.includes('*') && !/^mcp__[^*]+__/.test(tool);
}

export function matchesParameter({ tool, specifier = '' }: RuleParts): boolean {
  const name = /^(\w+):/.exec(specifier)?.[1] ?? '';
  return OTHER_PARAMETERS.includes(name) || (name === 'model' && (tool === 'Agent' || tool === 'Task'));
}

export function flawOf(rule: string, list: RuleList, version?: string): RuleFlaw | undefined {
  if (rule.trim() === '') return { reason: 'it is empty', help: 'Remove it.' };
  const parts = partsOf(rule);
  if (!parts) return { reason: 'its parentheses do not close at its end', help: "Write 'Tool' or 'Tool(specifier)'." };
  const { tool, specifier } = parts;
  if (tool.startsWith(CLAUDE_MCP_PREFIX))
    return specifier === undefined ? undefined : mcpFlaw(tool, specifier, list, version);
  if (/^[a-z]/.test(tool) && !tool.includes('_') && !/^\w*\*/.test(tool)) return lowercaseFlaw(tool);
  if (specifier === undefined || specifier === '*') return undefined;
  if (specifier === '') {
    return { reason: 'its parentheses are empty', help: `Put a pattern in them, or write '${tool}' for every use.` };
  }
  if (
    tool === 'Bash' &&
    specifier.includes(':*') &&
    !specifier.endsWith(':*') &&
    current(REFUSES_INNER_PREFIX, version)
  ) {
    return { reason: "':*' may only stand at the end in this version", help: "Write ' *'." };
  }
  return matchesParameter(parts) ? undefined : specifierFlaw(tool, specifier, list);
}

function mcpFlaw(tool: string, specifier: string, list: RuleList, version?: string): RuleFlaw | undefined {
  const testsInput = list !== 'allow' && /^mcp__[^*]+__[^*]+$/.test(tool) && /^ *[\w.-]+ *: *\S/.test(specifier);
  if (testsInput && current(TESTS_MCP_INPUT, version)) return undefined;
  return {
    reason: 'an MCP rule takes parentheses only to deny, or ask about, one input of one tool',
    help: `Write ${quote(tool)} alone.`,
  };
}

function lowercaseFlaw(tool: string): RuleFlaw {
  const name = CLAUDE_TOOL_NAMES.find((known) => known.toLowerCase() === tool.toLowerCase());
  const reason = 'a tool name starts with a capital letter';
  if (name === undefined) return { reason, help: "Name a tool. A shell command goes inside 'Bash(…)'." };
  return { reason, help: `The tool is '${name}'.`, correction: { length: tool.length, text: name } };
}

function specifierFlaw(tool: string, specifier: string, list: RuleList): RuleFlaw | undefined {
  if (SHELL_TOOLS.includes(tool) && specifier === ':*') {
    return { reason: "no command stands before ':*'", help: `Name the command, as in '${tool}(git:*)'.` };
  }
  if (FILE_TOOLS.includes(tool) && specifier.includes(':*')) {
    return { reason: "':*' is for shell commands, not paths", help: "Use a gitignore pattern, such as 'src/**'." };
  }
  if (tool === 'WebSearch' && /[*?]/.test(specifier)) {
    return { reason: 'WebSearch takes no wildcards', help: "Write 'WebSearch' alone." };
  }
  if (tool !== 'WebFetch' || (specifier.startsWith('domain:') && !specifier.includes('://'))) return undefined;
  if (list !== 'allow' && /^(?:url|prompt):/.test(specifier)) return undefined;
  const host = /^(?:domain:)?(?:https?:\/\/)?([\w*-]+\.[\w.-]+)\/?\*{0,2}$/.exec(specifier)?.[1];
  return {
    reason: "a WebFetch rule needs 'domain:' and a host",
    help: `Write 'WebFetch(domain:${host ?? 'example.com'})'.`,
    correction: host ? { length: `${tool}(${specifier})`.length, text: `WebFetch(domain:${host})` } : undefined,
  };
}

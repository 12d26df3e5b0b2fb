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

/** Undefined where the parentheses do not enclose the end of the rule. */
export function partsOf(rule: string): RuleParts | undefined {
  const open = rule.indexOf('(');
  if (open < 0) return rule.includes(')') ? undefined : { tool: rule };
  return open > 0 && rule.endsWith(')')
    ? { tool: rule.slice(0, open), specifier: rule.slice(open + 1, -1) }
    : undefined;
}

export function matchesParameter({ tool, specifier = '' }: RuleParts): boolean {
  const name = /^(\w+):/.exec(specifier)?.[1] ?? '';
  return OTHER_PARAMETERS.includes(name) || (name === 'model' && (tool === 'Agent' || tool === 'Task'));
}

export function flawOf(rule: string, list: RuleList): RuleFlaw | undefined {
  if (rule.trim() === '') return { reason: 'it is empty', help: 'Remove it.' };
  const parts = partsOf(rule);
  if (!parts) return { reason: 'its parentheses do not close at its end', help: "Write 'Tool' or 'Tool(specifier)'." };
  const { tool, specifier } = parts;
  if (tool.startsWith(CLAUDE_MCP_PREFIX)) return undefined;
  if (/^[a-z]/.test(tool) && !tool.includes('_') && !/^\w*\*/.test(tool)) return lowercaseFlaw(tool);
  if (specifier === undefined || specifier === '*') return undefined;
  if (specifier === '') {
    return { reason: 'its parentheses are empty', help: `Put a pattern in them, or write '${tool}' for every use.` };
  }
  return matchesParameter(parts) ? undefined : specifierFlaw(tool, specifier, list);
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
  if (tool !== 'WebFetch' || specifier.startsWith('domain:')) return undefined;
  if (list !== 'allow' && /^(?:url|prompt):/.test(specifier)) return undefined;
  const host = /^(?:https?:\/\/)?([\w*-]+\.[\w.-]+)\/?\*{0,2}$/.exec(specifier)?.[1];
  return {
    reason: "a WebFetch rule needs 'domain:' and a host",
    help: `Write 'WebFetch(domain:${host ?? 'example.com'})'.`,
    correction: host ? { length: `${tool}(${specifier})`.length, text: `WebFetch(domain:${host})` } : undefined,
  };
}

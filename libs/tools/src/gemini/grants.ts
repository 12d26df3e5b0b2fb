import type { SourceFile } from '@agentlint/engine';
import { modesAt } from '@agentlint/harness/model/permissions';
import type { Action, Decision, Permission } from '@agentlint/harness/model/types';
import { rangeOf, stringsOf, valueAt, type StringNode } from '@agentlint/syntax';

const SHELL = 'run_shell_command';
const ACTIONS = new Map<string, Action>([
  [SHELL, 'run'],
  ['read_file', 'read'],
  ['read_many_files', 'read'],
  ['write_file', 'write'],
  ['replace', 'write'],
  ['web_fetch', 'fetch'],
]);

export function grantsIn({ data }: SourceFile): Permission[] {
  return [
    ...modesAt(data, 'general.defaultApprovalMode'),
    ...stringsOf(valueAt(data, 'tools', 'allowed')).map((node) => ruleOf('allow', node)),
    ...stringsOf(valueAt(data, 'tools', 'exclude')).map((node) => ruleOf('deny', node)),
  ];
}

/** A tool's name, or `name(start of the command)`. */
function ruleOf(decision: Decision, node: StringNode): Permission {
  const text = node.value;
  const [, tool = text, pattern] = /^([^(]+)\((.*)\)$/s.exec(text) ?? [];
  const action = ACTIONS.get(tool) ?? (tool.startsWith('mcp_') ? 'call' : 'other');
  const lifts = decision === 'allow' && text === SHELL ? 'command-prompts' : undefined;
  return { type: 'rule', decision, action, tool, pattern, text, lifts, ...rangeOf(node) };
}

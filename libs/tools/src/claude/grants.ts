import type { SourceFile } from '@agentlint/engine';
import { modesAt } from '@agentlint/harness/model/permissions';
import type { Action, Permission } from '@agentlint/harness/model/types';
import { rangeOf } from '@agentlint/syntax';
import { SHELL_TOOLS } from './permissions/rule-syntax';
import { permissionRulesOf } from './permissions/view';

const ACTIONS = new Map<string, Action>([
  ...SHELL_TOOLS.map((tool) => [tool, 'run'] as const),
  ['Read', 'read'],
  ['Edit', 'write'],
  ['Write', 'write'],
  ['WebFetch', 'fetch'],
  ['*', 'any'],
]);
const ANY_COMMAND = /^\*+(?::\*)?$/;

export function grantsIn(file: SourceFile): Permission[] {
  const rules = permissionRulesOf(file).map(({ list, tool, specifier, node }): Permission => {
    const action = ACTIONS.get(tool) ?? (tool.startsWith('mcp__') ? 'call' : 'other');
    const isBlanket = list === 'allow' && action === 'run' && ANY_COMMAND.test(specifier ?? '*');
    return {
      type: 'rule',
      decision: list,
      action,
      tool,
      pattern: specifier,
      text: node.value,
      lifts: isBlanket ? 'command-prompts' : undefined,
      ...rangeOf(node),
    };
  });
  return [...modesAt(file.data, 'permissions.defaultMode', { bypassPermissions: 'every-prompt' }), ...rules];
}

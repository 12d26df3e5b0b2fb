import type { SourceFile } from '@agentlint/engine';
import type { Action, Permission } from '@agentlint/harness/model/types';
import { parsedConfig } from '@agentlint/harness/settings/parsed';
import { entriesOf, rangeOf, stringsOf, valueAt, type Node } from '@agentlint/syntax';

const DECISIONS = ['allow', 'ask', 'deny'] as const;
const ACTIONS = new Map<string, Action>([
  ['bash', 'run'],
  ['read', 'read'],
  ['edit', 'write'],
  ['webfetch', 'fetch'],
  ['*', 'any'],
]);

/** `permission` is a decision, or a map from tool to a decision or to a map from pattern to one. */
export function grantsIn(file: SourceFile): Permission[] {
  const permission = valueAt(parsedConfig(file).data, 'permission');
  const forEveryCommand = shellDecision(permission);
  const rulesOf = (tool: string, value: Node | undefined, pattern?: string): Permission[] =>
    stringsOf(value).flatMap((node) => {
      const decision = DECISIONS.find((one) => one === node.value);
      if (!decision) return [];
      const lifts = decision === 'allow' && value === forEveryCommand ? 'command-prompts' : undefined;
      return {
        type: 'rule',
        decision,
        action: ACTIONS.get(tool) ?? 'other',
        tool,
        pattern,
        text: decision,
        lifts,
        ...rangeOf(node),
      };
    });
  if (permission?.type !== 'map') return rulesOf('*', permission);
  return permission.entries.flatMap(({ key: tool, value }) =>
    value.type === 'map'
      ? value.entries.flatMap((entry) => rulesOf(tool, entry.value, entry.key))
      : rulesOf(tool, value),
  );
}

/** The answer for every shell command. Undefined where patterns make exceptions. */
function shellDecision(permission: Node | undefined): Node | undefined {
  const shell = permission?.type === 'map' ? (valueAt(permission, 'bash') ?? valueAt(permission, '*')) : permission;
  if (shell?.type !== 'map') return shell;
  return entriesOf(shell).length === 1 ? valueAt(shell, '*') : undefined;
}

import type { SourceFile } from '@agentlint/engine';
import { current, versionOf } from '@agentlint/harness';
import { liftedByPattern } from '@agentlint/harness/permissions/blanket';
import { modesAt } from '@agentlint/harness/model/permissions';
import type { Action, Permission } from '@agentlint/harness/model/types';
import { rangeOf } from '@agentlint/syntax';
import { IGNORED_MODES } from './permissions/shape';
import { isWildcardTool, PATH_RULE_OWNERS, SHELL_TOOLS } from './permissions/rule-syntax';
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

const OTHER_MODES = `sandbox.enabled sandbox.autoAllowBashIfSandboxed disabledMcpjsonServers
  permissions.additionalDirectories permissions.denyInsteadOfPrompting permissions.blockReadsOutsideWorkingDirectories
  permissions.blockWritesOutsideWorkingDirectories`.split(/\s+/);

const liftedBy = (pattern: string): Permission['lifts'] =>
  ANY_COMMAND.test(pattern) ? 'command-prompts' : liftedByPattern(pattern);

export function grantsIn(file: SourceFile): Permission[] {
  const rules = permissionRulesOf(file).map(({ list, tool, specifier, node, flaw }): Permission => {
    const action = ACTIONS.get(tool) ?? (tool.startsWith('mcp__') ? 'call' : 'other');
    const runs = list === 'allow' && action === 'run' && !flaw;
    const isUnread = PATH_RULE_OWNERS.has(tool) && (specifier ?? '*') !== '*';
    return {
      type: 'rule',
      decision: list,
      action,
      tool,
      pattern: specifier,
      text: node.value,
      lifts: runs ? liftedBy(specifier ?? '*') : undefined,
      isIgnored: flaw || (list === 'allow' ? isWildcardTool(tool) : isUnread) ? true : undefined,
      ...rangeOf(node),
    };
  });
  const modes = modesAt(file.data, 'permissions.defaultMode', { bypassPermissions: 'every-prompt' });
  const ignored = current(IGNORED_MODES, versionOf(file));
  return [
    ...modes.map((mode) => (ignored.includes(mode.text) ? { ...mode, isIgnored: true as const } : mode)),
    ...OTHER_MODES.flatMap((setting) => modesAt(file.data, setting)),
    ...rules,
  ];
}

import type { SourceFile } from '@agentlint/engine';
import type { NamedServer } from '@agentlint/harness/permissions/checks';
import { rangeOf, stringsOf, valueAt } from '@agentlint/syntax';
import { deadRules } from './dead-rules';
import { rangeOfRule } from './located';
import { malformedRules } from './malformed-rules';
import { overriddenRules } from './overridden-rules';
import { unknownToolsInRules } from './unknown-tools';
import { permissionRulesOf } from './view';

function serversNamedIn(file: SourceFile): NamedServer[] {
  // A plugin's rules are about the servers of whoever installs it.
  if (!file.kind.startsWith('claude-')) return [];
  const inRules = permissionRulesOf(file).flatMap((rule) => {
    const name = rule.flaw ? undefined : /^mcp__([^*]+?)(?:__|$)/.exec(rule.tool)?.[1];
    return name === undefined ? [] : { name, ...rangeOfRule(file, rule) };
  });
  const switched = ['enabledMcpjsonServers', 'disabledMcpjsonServers'].flatMap((key) =>
    stringsOf(valueAt(file.data, key)),
  );
  return [...switched.map((node) => ({ name: node.value, isOfProject: true as const, ...rangeOf(node) })), ...inRules];
}

/** For each kind that holds permission rules. */
export const PERMISSION_CHECKS = {
  unknownTools: unknownToolsInRules,
  malformedRules,
  deadRules,
  overriddenRules,
  serversNamedIn,
};

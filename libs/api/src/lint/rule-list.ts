import { compareText, OWN_RULES, type RuleInfo } from '@agentlint/engine';
import { CATALOG, openSession } from '../catalog';
import { findWorkspace } from '../targets/targets';

/** Sorted by id. */
export function builtInRules(): RuleInfo[] {
  return [...OWN_RULES, ...CATALOG.rules].sort((a, b) => compareText(a.id, b.id));
}

/** The built-in rules, then the custom ones of the workspace around `cwd` that load. */
export function loadRules(cwd: string): RuleInfo[] {
  const session = openSession({ root: findWorkspace(cwd) });
  session.discoverByPlace();
  return [...builtInRules(), ...session.customRules];
}

import { didYouMean, quote } from '@agentlint/syntax';
import type { Catalog } from '../catalog';
import { appliesTo, type Rule, type View } from '../rule';

const RULE_ID = /^[a-z][a-z0-9-]*\/[a-z0-9][a-z0-9-]*$/;
const LEVELS = ['off', 'info', 'warning', 'error'];

/** The rules that a module exports. Throws with the reason where they are not in the form that rules have. */
export function rulesExportedBy(exported: unknown, catalog: Catalog, taken: readonly Rule[]): Rule[] {
  const module = exported as { rules?: unknown; default?: { rules?: unknown } } | undefined;
  const rules = module?.rules ?? module?.default?.rules;
  if (!Array.isArray(rules)) throw new Error("it exports no list named 'rules'");
  const accepted: Rule[] = [];
  for (const rule of rules as (Partial<Rule> | null)[]) {
    const fault = faultOf(rule ?? {}, catalog, [...taken, ...accepted]);
    if (fault)
      throw new Error(`its rule ${typeof rule?.id === 'string' ? quote(rule.id) : accepted.length + 1} ${fault}`);
    accepted.push(rule as Rule);
  }
  return accepted;
}

function faultOf(rule: Partial<Rule>, catalog: Catalog, taken: readonly Rule[]): string | undefined {
  const { id, severity, kinds } = rule;
  if (typeof id !== 'string' || !RULE_ID.test(id)) return 'needs an id of the form area/kebab-name';
  if (taken.some((other) => other.id === id)) return 'has the id of another rule';
  if (!LEVELS.includes(String(severity))) return `needs a severity, one of ${LEVELS.join(', ')}`;
  if (typeof rule.check !== 'function') return 'needs a check function';
  if (kinds !== 'all' && !Array.isArray(kinds)) return "needs a list of kinds, or 'all'";

  const known = catalog.kinds.map((kind) => kind.id);
  const named: readonly string[] = kinds === 'all' ? known : kinds;
  const unknown = named.find((kind) => !known.includes(kind));
  if (unknown !== undefined)
    return `names the unknown kind ${quote(`${unknown}`)}. ${didYouMean(`${unknown}`, known) ?? ''}`.trim();

  // Task inputs are worked out without loading custom rules, so any other reference would go unhashed.
  for (const [name, reference] of Object.entries(rule.references ?? {})) {
    const { basis = reference } = (reference ?? {}) as Partial<View<unknown>>;
    const users = catalog.rules.filter((other) => Object.values(other.references ?? {}).includes(basis));
    const kind = named.find((one) => !users.some((other) => appliesTo(other, one)));
    if (kind) return `uses ${quote(name)}, which is not one of the built-in references of ${kind} files`;
  }
  return undefined;
}

import { didYouMean, quote } from '@agentlint/syntax';
import type { Catalog } from '../catalog';
import { LEVELS } from './setting-values';
import { appliesTo, type Reference, type Rule, type View } from '../rule';
import { withoutExit } from './without-exit';

const RULE_ID = /^[a-z][a-z0-9-]*\/[a-z0-9][a-z0-9-]*$/;

export interface CustomRules {
  readonly rules: Rule[];
  /** Why each of the others is not in the form that rules have. */
  readonly faults: string[];
}

/** The rules that a module exports. Throws where it exports no list of them. */
export function rulesExportedBy(
  exported: unknown,
  catalog: Catalog,
  taken: readonly Rule[],
  mentioned: readonly View<unknown>[],
): CustomRules {
  const module = exported as { rules?: unknown; default?: { rules?: unknown } } | undefined;
  const listed = module?.rules ?? module?.default?.rules;
  if (!Array.isArray(listed)) throw new Error("it exports no list named 'rules'");
  const { rules, faults }: CustomRules = { rules: [], faults: [] };
  for (const [index, rule] of (listed as (Partial<Rule> | null)[]).entries()) {
    const fault = faultOf(rule ?? {}, catalog, [...taken, ...rules], mentioned);
    if (fault) faults.push(`its rule ${typeof rule?.id === 'string' ? quote(rule.id) : index + 1} ${fault}`);
    else rules.push(adopted(rule as Rule, catalog));
  }
  return { rules, faults };
}

/** The references on demand that a module's code may use. */
export function viewsNamedIn(code: string, { views }: Catalog): View<unknown>[] {
  return views.filter(({ id, onDemand }) => onDemand && code.includes(id));
}

/** The rule as it is run: with this copy's references, and unable to end the process. */
export function adopted(rule: Rule, catalog: Catalog): Rule {
  const references = Object.entries(rule.references ?? {}).map(([name, one]) => [name, ownCopyOf(one, catalog)]);
  const guarded: Rule = {
    ...rule,
    references: Object.fromEntries(references) as Rule['references'],
    check: (context) => withoutExit(() => rule.check(context)),
    when: rule.when && ((file) => withoutExit(() => rule.when?.(file) ?? true)),
  };
  // An instance of a class may have its other fields as getters.
  return Object.setPrototypeOf(guarded, rule) as Rule;
}

/** A rule imports the workspace's copy of the package, which need not be the one that runs it. */
function ownCopyOf(reference: Reference<unknown>, { views }: Catalog): Reference<unknown> {
  const { id, basis } = (reference ?? {}) as Partial<View<unknown>>;
  // The first release gave its views no id.
  return views.find((view) => (id ? view.id === id : view.basis.name === basis?.name)) ?? reference;
}

function faultOf(
  rule: Partial<Rule>,
  catalog: Catalog,
  taken: readonly Rule[],
  mentioned: readonly View<unknown>[],
): string | undefined {
  const { id, severity, strict, kinds } = rule;
  if (typeof id !== 'string' || !RULE_ID.test(id)) return 'needs an id of the form area/kebab-name';
  if (taken.some((other) => other.id === id)) return 'has the id of another rule';
  if (!severity || !LEVELS.includes(severity)) return `needs a severity, one of ${LEVELS.join(', ')}`;
  if (strict && !LEVELS.includes(strict)) return `needs a severity under 'strict', one of ${LEVELS.join(', ')}`;
  if (typeof rule.check !== 'function') return 'needs a check function';
  if (kinds !== 'all' && !Array.isArray(kinds)) return "needs a list of kinds, or 'all'";

  const known = catalog.kinds.map((kind) => kind.id);
  const named: readonly string[] = kinds === 'all' ? known : kinds;
  const unknown = named.find((kind) => !known.includes(kind));
  if (unknown !== undefined)
    return `names the unknown kind ${quote(`${unknown}`)}. ${didYouMean(`${unknown}`, known) ?? ''}`.trim();

  // Task inputs are worked out without loading custom rules, so any other reference would go unhashed.
  for (const [name, reference] of Object.entries(rule.references ?? {})) {
    const view = ownCopyOf(reference, catalog) as Partial<View<unknown>> | undefined;
    if (mentioned.some((one) => one === view)) continue;
    if (view?.onDemand) return `uses ${quote(name)}, so its module must name it, as 'references.${view.id}'`;
    const { basis = reference } = view ?? {};
    const users = catalog.rules.filter((other) => Object.values(other.references ?? {}).includes(basis));
    const kind = named.find((one) => !users.some((other) => appliesTo(other, one)));
    if (kind) return `uses ${quote(name)}, which is not one of the built-in references of ${kind} files`;
  }
  return undefined;
}

import { PARITY_RULES, POLICY_KINDS, POLICY_RULES, POLICY_SCOPE } from '@agentlint/access';
import { DRIFT_RULES } from '@agentlint/drift';
import { areaOf, compareText, groupBy, type FileKind, type Rule, type Scope } from '@agentlint/engine';
import { packsBeside } from '@agentlint/packs';
import { withKinds } from '@agentlint/harness';
import { SHARED_RULES, sparingInstalled, withoutArming } from '@agentlint/rules';
import { TOOLBOX } from '@agentlint/tools';

export const HARNESS_KINDS: readonly FileKind[] = TOOLBOX.kinds;
export const PACKS = packsBeside(HARNESS_KINDS);

export const KINDS: readonly FileKind[] = [...HARNESS_KINDS, ...PACKS.flatMap((pack) => pack.kinds), ...POLICY_KINDS];
export const SCOPES: readonly Scope[] = [...TOOLBOX.scopes, ...PACKS.flatMap((pack) => pack.scope ?? []), POLICY_SCOPE];

/** Rules run, and stand in the config schema, area by area: these first, then the others by name. */
const FIRST_AREAS = ['docs', 'headers', 'permissions', 'mcp', 'hooks'];

function rankOf(area: string): number {
  const rank = FIRST_AREAS.indexOf(area);
  return rank < 0 ? FIRST_AREAS.length : rank;
}

const HARNESS_RULES = [
  ...SHARED_RULES,
  ...TOOLBOX.tools.flatMap((tool) => tool.rules ?? []),
  ...DRIFT_RULES,
  ...PARITY_RULES,
  ...POLICY_RULES,
];

const BY_AREA = groupBy(
  [
    ...withKinds(HARNESS_RULES.map(sparingInstalled).map(withoutArming), KINDS).sort((a, b) => compareText(a.id, b.id)),
    ...PACKS.flatMap((pack) => pack.rules).map(withoutArming),
  ],
  areaOf,
);

export const RULES: readonly Rule[] = [...BY_AREA]
  .sort(([a], [b]) => rankOf(a) - rankOf(b) || compareText(a, b))
  .flatMap(([, rules]) => rules);

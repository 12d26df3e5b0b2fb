import { DRIFT_RULES } from '@agentlint/drift';
import { areaOf, compareText, type FileKind, type Rule, type Scope } from '@agentlint/engine';
import { packsBeside } from '@agentlint/packs';
import { HARNESS_KINDS, HARNESS_SCOPES } from '@agentlint/platforms';
import { rulesFor, withoutArming } from '@agentlint/rules';

export const PACKS = packsBeside(HARNESS_KINDS);

export const KINDS: readonly FileKind[] = [...HARNESS_KINDS, ...PACKS.flatMap((pack) => pack.kinds)];
export const SCOPES: readonly Scope[] = [...HARNESS_SCOPES, ...PACKS.flatMap((pack) => pack.scope ?? [])];

/** Rules run, and stand in the config schema, area by area: these first, then the others by name. */
const FIRST_AREAS = ['docs', 'headers', 'permissions', 'mcp', 'hooks'];

function rankOf(rule: Rule): number {
  const rank = FIRST_AREAS.indexOf(areaOf(rule));
  return rank < 0 ? FIRST_AREAS.length : rank;
}

export const RULES: readonly Rule[] = [...rulesFor(KINDS), ...DRIFT_RULES, ...PACKS.flatMap((pack) => pack.rules)]
  .sort((a, b) => rankOf(a) - rankOf(b) || compareText(areaOf(a), areaOf(b)))
  .map(withoutArming);

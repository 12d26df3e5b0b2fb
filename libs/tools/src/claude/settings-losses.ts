import type { SourceFile } from '@agentlint/engine';
import { consequenceIn, versionOf, type Consequence } from '@agentlint/harness';
import { lossAt, type Loss } from '@agentlint/harness/model/loss';
import { findMismatches, type Mismatch } from '@agentlint/harness/shape';
import { entriesInForce, valueAt, type Entry } from '@agentlint/syntax';
import { tooNewIn } from './newer-values';
import { outcomeOfMalformedRule } from './permissions/malformed-rules';
import { CLAUDE_PERMISSIONS } from './permissions/shape';
import { permissionRulesOf } from './permissions/view';
import { NUMBER_RANGES } from './settings';
import { DROPS_FILE, ON_NO_DAYS, onRefusedValue } from './settings-costs';

/** Undefined for all but a number that is out of its range. */
export function costOfNumber(file: SourceFile, { key, value }: Entry): Consequence | undefined {
  if (!Object.hasOwn(NUMBER_RANGES, key) || value.type !== 'number' || NUMBER_RANGES[key]?.holds(value.value))
    return undefined;
  const isNoDays = key === 'cleanupPeriodDays' && value.value === 0;
  return consequenceIn(isNoDays ? ON_NO_DAYS : onRefusedValue(key), versionOf(file));
}

export const isInRuleList = ({ path }: Mismatch): boolean => /\.(?:allow|ask|deny)\[/.test(path);

export function settingsLosses(file: SourceFile): Loss[] {
  const mismatches = findMismatches(valueAt(file.data, 'permissions'), CLAUDE_PERMISSIONS, 'permissions');
  return [
    ...entriesInForce(file.data).flatMap((entry) => lossAt(entry.value, costOfNumber(file, entry))),
    ...tooNewIn(file).flatMap(({ node, cost }) => lossAt(node, cost)),
    ...mismatches.flatMap((one) =>
      'node' in one ? lossAt(one.node, isInRuleList(one) ? outcomeOfMalformedRule(file) : DROPS_FILE) : [],
    ),
    ...permissionRulesOf(file).flatMap(({ node, flaw }) => (flaw ? lossAt(node, outcomeOfMalformedRule(file)) : [])),
  ];
}

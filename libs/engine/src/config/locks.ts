import { BINARY, OVER_LIMIT } from '../check/own-rules';
import { isNamed, type RuleInfo } from '../rule';
import type { ConfigLayer } from './config';
import type { Setting } from './rule-settings';
import { LEVELS } from './setting-values';

/** Rules that nothing below a folder may weaken. */
export interface Lock {
  readonly file: string;
  readonly folder: string;
  /** Ids, areas or aliases. */
  readonly names: readonly string[];
}

/** The outermost first. */
export function locksIn(layers: readonly ConfigLayer[]): Lock[] {
  return layers.flatMap(({ file, folder, values }) =>
    values.locked?.length ? [{ file, folder, names: values.locked }] : [],
  );
}

/** The findings that say no rule could read a file are locked along with any other. */
export function isLockedBy(names: readonly string[], rule: RuleInfo): boolean {
  return rule === BINARY || rule === OVER_LIMIT || names.some((name) => isNamed(rule, name));
}

/** A nested config may raise a locked rule. Its options could silence it, so they stay. */
export function raisedOnly(rule: RuleInfo, locked: Setting, wanted: Setting): Setting {
  // Without a level, each finding has its own, which may be above the rule's.
  const least = locked.level ?? (rule.severity === 'off' ? 'off' : 'error');
  const raises = wanted.level !== undefined && LEVELS.indexOf(wanted.level) >= LEVELS.indexOf(least);
  return raises ? { level: wanted.level, options: locked.options } : locked;
}

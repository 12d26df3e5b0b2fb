import { didYouMean, quote } from '@agentlint/syntax';
import type { Failure } from '../failure';
import type { Level, OptionValue } from './setting-values';
import { areaOf, isNamed, namesOf, type RuleInfo } from '../rule';
import type { RuleSetting, RuleSettings } from './config';
import type { ConfigFile } from './config-file';

export interface Setting {
  /** Undefined where neither the config nor the preset says, and each finding may then have its own. */
  readonly level: Level | undefined;
  readonly options: Readonly<Record<string, OptionValue>>;
}

/** Later settings win, and within one of them a rule's own entry wins over its area's. */
export function settingOf(rule: RuleInfo, all: readonly RuleSettings[], strict: boolean): Setting {
  let level: Level | undefined = strict ? rule.strict : undefined;
  const onInPreset = (level ?? rule.severity) !== 'off';
  const options: Record<string, OptionValue> = {};
  for (const name in rule.options) options[name] = rule.options[name]?.default ?? '';
  for (const settings of all) {
    const area = settings[areaOf(rule)];
    // Setting an area does not switch on the rules in it that the preset leaves off.
    if (area !== undefined && (onInPreset || area === 'off')) level = levelOf(area);
    const own = settings[rule.id] ?? (rule.alias === undefined ? undefined : settings[rule.alias]);
    if (own === undefined) continue;
    level = levelOf(own);
    if (typeof own !== 'string') Object.assign(options, own[1]);
  }
  return { level, options };
}

function levelOf(setting: RuleSetting): Level {
  return typeof setting === 'string' ? setting : setting[0];
}

/** What the schema cannot check, since custom rules add names of their own. */
export function mistakesInSettings(file: ConfigFile, rules: readonly RuleInfo[]): Failure[] {
  const places: [(string | number)[], RuleSettings | undefined][] = [[['rules'], file.values.rules]];
  file.values.overrides?.forEach((override, index) => places.push([['overrides', index, 'rules'], override.rules]));

  const ofSettings = places.flatMap(([keys, settings = {}]) =>
    Object.entries(settings).flatMap(([name, setting]) => {
      const named = rules.filter((rule) => isNamed(rule, name));
      if (named.length === 0) return [file.failure([...keys, name], unknownRule(name, rules), 'key')];
      const known = named.find((rule) => areaOf(rule) !== name)?.options ?? {};
      return Object.entries(typeof setting === 'string' ? {} : (setting[1] ?? {})).flatMap(([option, value]) => {
        const fault = faultOfOption(option, value, known);
        return fault ? [file.failure([...keys, name, 1, option], `${quote(name)} ${fault}`, 'key')] : [];
      });
    }),
  );
  const { locked = [], suppress = [] } = file.values;
  const unknown = [
    ...locked.map((name, index) => ({ name, keys: ['locked', index] })),
    ...suppress.map(({ rule }, index) => ({ name: rule, keys: ['suppress', index, 'rule'] })),
  ].filter(({ name }) => !rules.some((rule) => isNamed(rule, name)));
  return [...ofSettings, ...unknown.map(({ name, keys }) => file.failure(keys, unknownRule(name, rules)))];
}

export function unknownRule(name: string, rules: readonly RuleInfo[]): string {
  return `unknown rule ${quote(name)}. ${helpForUnknownRule(name, rules)}`;
}

export function helpForUnknownRule(name: string, rules: readonly RuleInfo[]): string {
  return didYouMean(name, namesOf(rules)) ?? "'agentlint rules' lists them.";
}

function faultOfOption(name: string, value: OptionValue, known: NonNullable<RuleInfo['options']>): string | undefined {
  const option = Object.hasOwn(known, name) ? known[name] : undefined;
  if (!option) return `has no option ${quote(name)}. ${didYouMean(name, Object.keys(known)) ?? ''}`.trim();
  const typeOf = (one: OptionValue): string => (Array.isArray(one) ? 'list' : typeof one);
  return typeOf(value) === typeOf(option.default) ? undefined : `needs a ${typeOf(option.default)} for ${quote(name)}.`;
}

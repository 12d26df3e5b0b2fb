import { groupBy, type SourceFile } from '@agentlint/engine';
import { kindOf, type HarnessKind } from '@agentlint/harness';
import type { Effects, SettingEffects } from '@agentlint/harness/model/effects';
import { splitRules } from '@agentlint/harness/permissions/tool-list';
import { itemsOf, stringAt, textOf, toValue, valueAt, type Node } from '@agentlint/syntax';
import { canonical, cite, citeSome, distinct, without, type Finding } from './rows';
import { settingsIn, type Setting } from './setting-values';

type Said = Pick<Finding, 'effect' | 'summary'>;

/** Keys that the tools share. */
const IN_SKILLS: SettingEffects = { 'allowed-tools': 'grants' };
const IN_AGENTS: SettingEffects = { tools: 'only' };
const IN_CATALOGS: SettingEffects = { name: 'none', version: 'none', 'metadata.version': 'none' };
const UNSET = '-';
/** No value under such a key is shown, whatever its shape. */
const PRIVATE = /^(?:env|environment|headers|set)$|(?:key|token|secret|password)$/i;

/** What the keys of a config, or of a header, do. */
export function effectsOfKeys({ role, plugin, isCatalog }: HarnessKind, effects: Effects): SettingEffects {
  if (role === 'config') return isCatalog ? IN_CATALOGS : plugin ? {} : (effects.settings ?? {});
  const shared = role === 'agent' ? IN_AGENTS : { ...IN_SKILLS, ...(role === 'command' && IN_AGENTS) };
  return { ...shared, ...effects.headers };
}

export function compareSettings(old: SourceFile | undefined, now: SourceFile | undefined, effects: Effects): Finding[] {
  const file = now ?? old;
  if (!file) return [];
  const { role, plugin, isCatalog, hooks } = kindOf(file);
  const isConfig = role === 'config';
  const comesOrGoes = hooks?.ownFile && !(old && now);
  const table: SettingEffects = { ...effectsOfKeys(kindOf(file), effects), ...(comesOrGoes && { version: 'none' }) };
  const [before, after] = [settingsIn(old, table), settingsIn(now, table)];
  const changes = distinct([...after.keys(), ...before.keys()]).flatMap((key) => {
    const [was, is] = [before.get(key), after.get(key)];
    const { keys, line } = (is ?? was) as Setting;
    return compareSetting(was, is, keys[0] === 'allowed-tools' ? effects.coversGrant : undefined).map((said) => ({
      ...said,
      keys,
      line,
    }));
  });
  if (plugin) return byPlugin(changes, isCatalog === true, old, now);

  // A new agent narrows nothing, and one that is gone widens nothing.
  const isMoot = ({ effect }: Said): boolean => !isConfig && (effect === 'widened' ? !now : !old);
  const kindAt = ([key = '']: readonly string[]): Finding['kind'] =>
    effects.pluginKeys?.includes(key) ? 'plugin' : isConfig ? 'setting' : 'permission';
  const [statements, earlier] = [now, old].map((one) => (one && effects.unmodelledIn?.(one)) ?? []);
  const unmodelled = [...without(statements ?? [], earlier ?? []), ...without(earlier ?? [], statements ?? [])];
  return [
    ...changes.filter((one) => !isMoot(one)).map(({ keys, ...change }) => ({ ...change, kind: kindAt(keys) })),
    ...unmodelled.slice(0, 1).map((): Finding => ({
      effect: 'widened',
      kind: 'permission',
      summary: `changes rules whose effect cannot be told: ${citeSome(
        unmodelled.map((one) => one.trim()),
        2,
      )}`,
    })),
  ];
}

/** One row for a manifest, or for each entry of a catalog. */
function byPlugin(
  changes: readonly (Pick<Setting, 'keys' | 'line'> & Said)[],
  isCatalog: boolean,
  old: SourceFile | undefined,
  now: SourceFile | undefined,
): Finding[] {
  const what = isCatalog ? 'a catalog of plugins' : 'a plugin';
  if (!now) return [{ effect: 'narrowed', kind: 'plugin', summary: `removes ${what}` }];
  if (!old) return [{ effect: 'widened', kind: 'plugin', summary: `adds ${what}` }];
  return [...groupBy(changes, ({ keys }) => (isCatalog ? keys.slice(0, 2).join('.') : '')).values()].map((same) => {
    const { keys, line, summary } = same[0] as (typeof same)[number];
    const said = { effect: 'widened', kind: 'plugin', line } as const;
    const [wasListed, isListed] = [old, now].map(({ data }) =>
      itemsOf(valueAt(data, keys[0] ?? '')).some((entry) => stringAt(entry, 'name')?.value === keys[1]),
    );
    if (isCatalog && isListed && !wasListed) return { ...said, summary: `lists the plugin ${cite(keys[1] ?? '')}` };
    if (isCatalog && wasListed && !isListed)
      return { ...said, effect: 'narrowed', summary: `no longer lists the plugin ${cite(keys[1] ?? '')}` };
    return {
      ...said,
      summary: same.length > 1 ? `changes ${citeSome(same.map((one) => one.keys.join('.')))}` : summary,
    };
  });
}

function compareSetting(was: Setting | undefined, is: Setting | undefined, covers?: Effects['coversGrant']): Said[] {
  const { keys, effect } = (is ?? was) as Setting;
  const [old, now] = [was?.node, is?.node].map((node) => (node?.type === 'null' ? undefined : node));
  const name = cite(keys.join('.'));
  const isPrivate = keys.some((key) => PRIVATE.test(key));
  if (canonical(old && toValue(old)) === canonical(now && toValue(now))) return [];

  if (effect === 'grants' || effect === 'limits' || effect === 'only') {
    const [before, after] = [itemsIn(old), itemsIn(now)];
    if (effect === 'only' && (!old || !now)) {
      if (!now) return [{ effect: 'widened', summary: `drops the list ${name}, and so its limit` }];
      return [{ effect: 'narrowed', summary: `limits ${name} to ${citeSome(after) || 'nothing'}` }];
    }
    const [more, less] = effect === 'limits' ? (['narrowed', 'widened'] as const) : (['widened', 'narrowed'] as const);
    const onlyIn = (items: string[], others: string[]): string[] =>
      without(items, others, spelt).filter((item) => !others.some((other) => covers?.(other, item)));
    // Some tools take an empty list for none.
    const isEmptied = effect === 'only' && after.length === 0;
    return [
      ...onlyIn(after, before).map((item) => ({ effect: more, summary: `adds ${cite(item)} to ${name}` })),
      ...onlyIn(before, after).map((item) => ({
        effect: isEmptied ? more : less,
        summary: `removes ${cite(item)} from ${name}`,
      })),
    ];
  }

  const [from, to] = [old, now].map((node) => (node ? textIn(node) : UNSET)) as [string, string];
  if ([from, to].every((text) => text === UNSET || text === '[]')) return [];
  const tiers = typeof effect === 'object' ? effect.ladder.split(' ').map((tier) => tier.split('|')) : [];
  if (tiers.some((tier) => tier.includes(from) && tier.includes(to))) return [];
  const [start, end] = [tiers.findIndex((one) => one.includes(from)), tiers.findLastIndex((one) => one.includes(to))];
  let summary = `${now ? (old ? 'changes' : 'sets') : 'unsets'} ${name}`;
  if (!isPrivate) summary += now ? `${old ? ` from ${cite(from)}` : ''} to ${cite(to)}` : `, which was ${cite(from)}`;
  return [{ effect: end >= 0 && end < start ? 'narrowed' : 'widened', summary }];
}

const textIn = (node: Node): string => (node.type === 'string' ? node.value : canonical(toValue(node)));

const spelt = (item: string): string => item.replace(/:\*\)$/, ' *)');

/** A header may give its list as one string. */
function itemsIn(node: Node | undefined): string[] {
  if (node?.type === 'string') return distinct(splitRules(node.value).map((range) => textOf(node.value, range)));
  return distinct((node?.type === 'list' ? node.items : node ? [node] : []).map(textIn));
}

import type { SourceFile } from '@agentlint/engine';
import { kindOf } from '@agentlint/harness';
import { hooksOf } from '@agentlint/harness/hooks/view';
import { serversOf } from '@agentlint/harness/mcp/view';
import type { SettingEffect, SettingEffects } from '@agentlint/harness/model/effects';
import { parsedConfig } from '@agentlint/harness/settings/parsed';
import { entriesInForce, entriesOf, stringAt, valueAt, type Entry, type Node } from '@agentlint/syntax';
import { lineOf } from './rows';

export interface Setting {
  readonly keys: readonly string[];
  readonly effect: SettingEffect;
  readonly node: Node;
  readonly line: number;
}

/** They only describe. */
const LABELS = /^(?:\$schema|\$?comment|_comment|\/\/.*|description)$/;
const PLUGIN_LABELS =
  /^(?:author|owner|homepage|repository|license|keywords|category|tags|displayName|interface|logo)$/;

/** What the comparisons of hooks and servers cover. */
function comparedElsewhere(file: SourceFile, data: Node | undefined): Set<Node | undefined> {
  const { events, handlers, dialect } = hooksOf(file);
  const version = valueAt(data, 'version');
  return new Set([
    ...events.map(({ entry }) => entry.value),
    ...handlers.map(({ node }) => node),
    ...serversOf(file).servers.map(({ node }) => node),
    version && 'value' in version && version.value === dialect.ownFile?.version ? version : undefined,
  ]);
}

/** The values of a config or a header that may bear on what agents may do, by their keys. */
export function settingsIn(file: SourceFile | undefined, effects: SettingEffects): Map<string, Setting> {
  const settings = new Map<string, Setting>();
  if (!file) return settings;
  const { role, plugin } = kindOf(file);
  const { data } = parsedConfig(file);
  const compared = comparedElsewhere(file, data);
  const declared = Object.entries(effects).map(([path, effect]) => ({ parts: path.split('.'), effect }));
  const effectAt = (keys: readonly string[]): SettingEffect | undefined =>
    declared.find(
      ({ parts }) => parts.length === keys.length && parts.every((one, at) => one === '*' || one === keys[at]),
    )?.effect;

  const visit = (node: Node, keys: readonly string[], inherited: SettingEffect | undefined, line: number): void => {
    const key = keys.at(-1) ?? '';
    const own = effectAt(keys);
    const isLabel = plugin ? LABELS.test(key) || PLUGIN_LABELS.test(key) : keys.length === 1 && LABELS.test(key);
    if (own === 'none' || isLabel || compared.has(node)) return;
    const effect = own ?? inherited;
    const entries = node.type === 'map' ? entriesInForce(node) : typeof effect !== 'string' ? named(node) : undefined;
    if (entries) {
      for (const entry of entries) visit(entry.value, [...keys, entry.key], effect, lineOf(file, entry.keyRange));
      return;
    }
    if (effect === undefined && role !== 'config') return;
    const isCompared = (item: Node): boolean =>
      compared.has(item) || (item.type === 'map' && entriesOf(item).every(({ value }) => compared.has(value)));
    const rest = node.type === 'list' ? { ...node, items: node.items.filter((item) => !isCompared(item)) } : node;
    settings.set(JSON.stringify(keys), { keys, effect: effect ?? 'unknown', node: rest, line });
  };
  if (data) visit(data, [], undefined, 1);
  return settings;
}

/** A list whose items each have a name of their own, as a map. */
function named(node: Node): Entry[] | undefined {
  if (node.type !== 'list' || node.items.length === 0) return undefined;
  const entries = node.items.flatMap((value) => {
    const name = stringAt(value, 'name') ?? stringAt(value, 'id');
    return name ? { key: name.value, keyRange: name, value } : [];
  });
  return new Set(entries.map(({ key }) => key)).size === node.items.length ? entries : undefined;
}

import {
  groupBy,
  isNamed,
  LEVELS,
  settingOf,
  valueIn,
  type ConfigLayer,
  type Level,
  type Override,
  type RuleInfo,
} from '@agentlint/engine';
import { isRecord } from '@agentlint/syntax';
import { lostPolicy } from './lint-policy';
import { canonical, cite, citeSome, differingKeys, distinct, without } from './rows';

/** `key` is the one to point at. */
export interface Weakening {
  readonly key: string;
  readonly summary: string;
}

type Layers = readonly ConfigLayer[];

/** Lists whose items each exempt something, and those whose items each demand something. */
const EXEMPTING = { ignore: 'ignores', shipped: 'counts as shipped' };
const DEMANDING = { plugins: 'drops the custom rules of', locked: 'unlocks' };
const COMPARED = [
  ...Object.keys({ ...EXEMPTING, ...DEMANDING }),
  ...'$schema extends preset rules overrides policy suppress names'.split(' '),
];

/** The items that only `layers` has. A path in one starts from its config's folder, so that is part of it. */
function addedTo(layers: Layers, others: Layers, key: string): unknown[] {
  const itemsIn = (all: Layers): { item: unknown; id: string }[] =>
    all.flatMap(({ folder, values }) =>
      [values[key] ?? []]
        .flat()
        .map((item) => ({ item, id: canonical([folder, isRecord(item) ? { ...item, reason: '' } : item]) })),
    );
  const known = new Set(itemsIn(others).map(({ id }) => id));
  return itemsIn(layers)
    .filter(({ id }) => !known.has(id))
    .map(({ item }) => item);
}

/** How the config files in force in one folder check less than before. */
export function weakenings(before: Layers, after: Layers, rules: readonly RuleInfo[]): Weakening[] {
  const found = [...lowered(before, after, rules), ...lostPolicy(before, after)];
  const say = (key: string, summary: string): void => void found.push({ key, summary });

  for (const [key, verb] of Object.entries(EXEMPTING)) {
    const [fresh = [], dropped = []] = [addedTo(after, before, key), addedTo(before, after, key)].map((globs) =>
      globs.map(String),
    );
    for (const glob of fresh) if (!glob.startsWith('!')) say(key, `${verb} ${cite(glob)}`);
    for (const glob of dropped) if (glob.startsWith('!')) say(key, `${verb} ${cite(glob.slice(1))}`);
  }
  for (const [key, verb] of Object.entries(DEMANDING))
    for (const item of addedTo(before, after, key)) say(key, `${verb} ${cite(String(item))}`);
  for (const entry of addedTo(after, before, 'suppress').filter(isRecord)) {
    const at = entry.at === undefined ? '' : ` at ${cite(String(entry.at))}`;
    say('suppress', `suppresses ${cite(String(entry.rule))} in ${cite(String(entry.file))}${at}`);
  }
  const namesIn = (layers: Layers): string[] =>
    layers.flatMap(({ values }) => Object.values(values.names ?? {}).flat());
  for (const name of without(namesIn(after), namesIn(before))) say('names', `accepts the unknown name ${cite(name)}`);

  // Any other key may loosen a check by any change. Only a pack that comes is sure not to.
  const rest = (layers: Layers): Record<string, unknown> => {
    const keys = layers.flatMap(({ values }) => Object.keys(values)).filter((key) => !COMPARED.includes(key));
    return Object.fromEntries(keys.map((key) => [key, valueIn(layers, key)]));
  };
  const [old, now] = [rest(before), rest(after)];
  for (const key of differingKeys(old, now)) {
    const [was, is] = [old[key], now[key]];
    const isLonger = key === 'platforms' && Array.isArray(was) && Array.isArray(is) && without(was, is).length === 0;
    const isNewPack = !was && key !== 'platforms' && key !== 'toolVersions' && is !== false;
    if (!isLonger && !isNewPack)
      say(key, `${is === undefined ? 'drops' : was === undefined ? 'sets' : 'changes'} ${cite(key)}`);
  }
  return found;
}

const scopeOf = (folder: string, { files, tags }: Override): string => canonical([folder, files, tags]);

/** For the files that no override matches, for those of each, and for those that all match. */
function lowered(before: Layers, after: Layers, builtIn: readonly RuleInfo[]): Weakening[] {
  const overrides = [...before, ...after].flatMap(({ folder, values }) =>
    (values.overrides ?? []).map((override) => ({ scope: scopeOf(folder, override), override })),
  );
  const sourcesOf = (layers: Layers, scopes: readonly string[]): Override[] =>
    layers.flatMap(({ folder, values }) => [
      values,
      ...(values.overrides ?? []).filter((one) => scopes.includes(scopeOf(folder, one))),
    ]);
  const all = distinct(overrides.map(({ scope }) => scope));
  const names = [before, after].flatMap((layers) =>
    sourcesOf(layers, all).flatMap(({ rules }) => Object.keys(rules ?? {})),
  );
  // A custom rule is not loaded, so it is taken to be an error until the config says otherwise.
  const custom = distinct(names)
    .filter((name) => !builtIn.some((rule) => isNamed(rule, name)))
    .map((id): RuleInfo => ({ id, severity: 'error', kinds: 'all', description: '' }));
  const rules = [...builtIn, ...custom];

  const seen = new Set<string>();
  return [[], ...all.map((scope) => [scope]), all].flatMap((scopes): Weakening[] => {
    const [old, now] = [before, after].map((layers) => sourcesOf(layers, scopes)) as [Override[], Override[]];
    const isStrict = (sources: Override[]): boolean => sources.findLast(({ preset }) => preset)?.preset === 'strict';
    const settingIn = (rule: RuleInfo, sources: Override[]): { level: Level; options: string } => {
      const { level, options } = settingOf(
        rule,
        sources.map((one) => one.rules ?? {}),
        isStrict(sources),
      );
      return { level: level ?? rule.severity, options: canonical(options) };
    };
    const changes = rules.flatMap((rule) => {
      const [was, is] = [settingIn(rule, old), settingIn(rule, now)];
      const isLower = LEVELS.indexOf(is.level) < LEVELS.indexOf(was.level);
      const how = isLower ? is.level : was.level !== 'off' && was.options !== is.options ? 'options' : undefined;
      if (!how || seen.has(`${rule.id} ${how}`)) return [];
      if (scopes.length !== 1) seen.add(`${rule.id} ${how}`);
      else seen.add(`${rule.id} ${how} somewhere`);
      return scopes.length > 1 && seen.has(`${rule.id} ${how} somewhere`) ? [] : { id: rule.id, how };
    });
    const named = overrides.filter(({ scope }) => scopes.includes(scope)).map(({ override }) => override);
    const targets = distinct(named.flatMap(({ files = [], tags = [] }) => [...files, ...tags]));
    const [key, where] = scopes.length > 0 ? ['overrides', ` for ${citeSome(targets) || 'all files'}`] : ['rules', ''];
    const platformsIn = (sources: Override[]): string => canonical(sources.findLast((one) => one.platforms)?.platforms);
    const setsTools =
      scopes.length === 1 && named.some((one) => one.platforms) && platformsIn(old) !== platformsIn(now);
    return [
      ...(setsTools ? [{ key, summary: `changes ${cite('platforms')}${where}` }] : []),
      ...[...groupBy(changes, ({ how }) => how)].map(([how, same]) => {
        const ids = citeSome(same.map(({ id }) => id));
        if (how === 'options') return { key, summary: `changes the options of ${ids}${where}` };
        return { key, summary: how === 'off' ? `switches off ${ids}${where}` : `lowers ${ids} to ${how}${where}` };
      }),
    ];
  });
}

import type { NxJsonConfiguration } from '@nx/devkit';
import { applyEdits, modify, type JSONPath } from 'jsonc-parser';
import { InputError, parseJson, toValue } from '@agentlint/api';
import { PLUGIN, registrationIn, type PluginOptions } from './options';
import { isReleasedBy, OWN_PROJECTS, releaseLists } from './own-projects';

/** Registers the plugin in the text of nx.json, keeping its comments. An option that is not given stays as it is. */
export function withPlugin(
  root: string,
  text: string,
  wanted: PluginOptions,
): { text: string; options: PluginOptions } {
  const { data, problem } = parseJson(text.replace(/^\uFEFF/, ' '), 'jsonc');
  const nxJson = data?.type === 'map' && !problem ? (toValue(data) as NxJsonConfiguration) : undefined;
  if (!nxJson || !Array.isArray(nxJson.plugins ?? [])) {
    const cause = problem?.message ?? 'it holds no object with a list of plugins';
    throw new InputError({ file: 'nx.json', message: `Cannot add to this file: ${cause}` });
  }
  const indent = /^[ \t]+(?=")/m.exec(text)?.[0] ?? '  ';
  const formattingOptions = { insertSpaces: !indent.includes('\t'), tabSize: indent.length };
  let edited = text;
  const set = (path: JSONPath, value: unknown): void => {
    edited = applyEdits(edited, modify(edited, path, value, { formattingOptions }));
  };

  const before = registrationIn(nxJson)?.options ?? {};
  const changed = Object.entries(wanted).filter(
    ([key, value]) => value !== undefined && value !== (before[key as keyof PluginOptions] ?? false),
  );
  const options = { ...before, ...Object.fromEntries(changed) };
  const plugins = nxJson.plugins ?? [];
  const at = plugins.findIndex((entry) => registrationIn({ plugins: [entry] }));
  if (typeof plugins[at] === 'object') {
    for (const [key, value] of changed) set(['plugins', at, 'options', key], value);
  } else if (at < 0 || changed.length > 0) {
    const entry = changed.length > 0 ? { plugin: PLUGIN, options } : PLUGIN;
    if (nxJson.plugins) set(['plugins', at], entry);
    else set(['plugins'], [entry]);
  }

  for (const list of releaseLists(nxJson)) {
    const exclusions = OWN_PROJECTS.filter((own) => isReleasedBy(root, list, own)).map(({ name }) => `!${name}`);
    const isList = Array.isArray(list.path.reduce<unknown>((value, key) => Object(value)[key], nxJson));
    if (isList) for (const exclusion of exclusions) set([...list.path, -1], exclusion);
    else if (exclusions.length > 0) set([...list.path], [...list.patterns, ...exclusions]);
  }
  return { text: edited, options };
}

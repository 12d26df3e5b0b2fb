import type { NxJsonConfiguration } from '@nx/devkit';
import { applyEdits, modify, type JSONPath } from 'jsonc-parser';
import { InputError, parseJson, toValue } from '@agentlint/api';
import { PLUGIN, registrationIn, type PluginOptions } from './options';
import { WORKSPACE_PROJECT } from './plan/types';

/** Registers the plugin in the text of nx.json, keeping its comments. An entry that is already there stays. */
export function withPlugin(text: string, wanted: PluginOptions): { text: string; options: PluginOptions | undefined } {
  const { data, problem } = parseJson(text.replace(/^\uFEFF/, ' '), 'jsonc');
  const nxJson = data?.type === 'map' && !problem ? (toValue(data) as NxJsonConfiguration) : undefined;
  if (!nxJson || !Array.isArray(nxJson.plugins ?? [])) {
    const cause = problem?.message ?? 'it holds no object with a list of plugins';
    throw new InputError({ file: 'nx.json', message: `Cannot add to this file: ${cause}` });
  }
  const registered = registrationIn(nxJson);
  if (registered) return { text, options: registered.options };

  const options = Object.fromEntries(Object.entries(wanted).filter(([, value]) => value));
  const entry = Object.keys(options).length > 0 ? { plugin: PLUGIN, options } : PLUGIN;
  const indent = /^[ \t]+(?=")/m.exec(text)?.[0] ?? '  ';
  const formattingOptions = { insertSpaces: !indent.includes('\t'), tabSize: indent.length };
  const set = (before: string, path: JSONPath, value: unknown): string =>
    applyEdits(before, modify(before, path, value, { formattingOptions }));

  let edited = Array.isArray(nxJson.plugins) ? set(text, ['plugins', -1], entry) : set(text, ['plugins'], [entry]);
  for (const [path, projects] of releasedProjects(nxJson)) {
    // A release of every project would take in the root task's, which has no version.
    if (![projects].flat().some((pattern) => pattern === '*' || pattern === '**')) continue;
    const exclusion = `!${WORKSPACE_PROJECT}`;
    edited = Array.isArray(projects) ? set(edited, [...path, -1], exclusion) : set(edited, path, [projects, exclusion]);
  }
  return { text: edited, options };
}

function releasedProjects({ release }: NxJsonConfiguration): [JSONPath, string | string[] | undefined][] {
  const groups = Object.entries(release?.groups ?? {});
  return [
    [['release', 'projects'], release?.projects],
    ...groups.map(([name, group]): [JSONPath, string | string[]] => [
      ['release', 'groups', name, 'projects'],
      group.projects,
    ]),
  ];
}

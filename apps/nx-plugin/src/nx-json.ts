import { applyEdits, modify } from 'jsonc-parser';
import { InputError, parseJson, toValue } from '@agentlint/api';
import { PLUGIN, registrationIn, type PluginOptions } from './options';

/** Registers the plugin in the text of nx.json, keeping its comments. An entry that is already there stays. */
export function withPlugin(text: string, wanted: PluginOptions): { text: string; options: PluginOptions | undefined } {
  const { data, problem } = parseJson(text.replace(/^\uFEFF/, ' '), 'jsonc');
  const nxJson = data?.type === 'map' && !problem ? (toValue(data) as { plugins?: unknown }) : undefined;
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
  const edits = Array.isArray(nxJson.plugins)
    ? modify(text, ['plugins', -1], entry, { formattingOptions })
    : modify(text, ['plugins'], [entry], { formattingOptions });
  return { text: applyEdits(text, edits), options };
}

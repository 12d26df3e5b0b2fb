import type { SourceFile } from '@agentlint/engine';
import { fact, type Consequence } from '@agentlint/harness';
import type { Malformed, PluginFormat } from '@agentlint/harness/plugins/dialects';
import { liesOutside, pathsUnder } from '@agentlint/harness/plugins/manifests';
import {
  ANY,
  BOOLEAN,
  each,
  listOf,
  object,
  OBJECT,
  STRING,
  STRING_OR_STRINGS,
  STRINGS,
} from '@agentlint/harness/shape';
import { stringAt } from '@agentlint/syntax';
import { geminiPackage } from '../sources';

const SOURCE = geminiPackage('docs/extensions/reference.md');

export const SKIPS_EXTENSION = fact<Consequence>({ cost: 'file-dropped', does: 'does not load the extension' }, SOURCE);
const SKIPS_CONTEXT = fact<Consequence>({ cost: 'entry-dropped', does: 'loads no instructions from it' }, SOURCE);

const SETTING = object(
  { ...each('name description envVar', STRING), sensitive: BOOLEAN },
  { required: ['name', 'envVar'], partial: true },
);

// Authors add what a package.json would have, and nothing reads or refuses it.
const SHAPE = object(
  {
    ...each('name version description migratedTo', STRING),
    contextFileName: STRING_OR_STRINGS,
    excludeTools: STRINGS,
    mcpServers: ANY,
    settings: listOf(SETTING),
    themes: listOf(OBJECT),
    plan: object({ directory: STRING }, { partial: true }),
  },
  { required: ['name', 'version'], partial: true },
);

function* malformedIn({ data }: SourceFile): Generator<Malformed> {
  const at = stringAt(data, 'version');
  if (at?.value === '')
    yield { at, path: '', subject: "'version'", fact: 'is empty', help: 'Write one such as 1.0.0.' };
}

export const MANIFEST_FORMAT: PluginFormat = {
  shape: fact(SHAPE, SOURCE),
  // It checks little but that the name and the version are there.
  onBadValue: fact({ cost: 'value-ignored', unconfirmed: true, does: 'may ignore or misread it' }, SOURCE),
  exceptions: [[/^$/, SKIPS_EXTENSION]],
  malformedIn,
  objectionToKey(_, { path, entry: { key, value } }) {
    if (path === '' && key === 'hooks' && value.type === 'map')
      return { fact: 'is not read in the manifest', help: 'Move the hooks to hooks/hooks.json.' };
    if (path === '' && /^context(?:File|Files|FileNames)$/.test(key))
      return { fact: 'is not a known key', help: "Did you mean 'contextFileName'?" };
    return undefined;
  },
  manifest: {
    noun: 'extension',
    onMissingPath: SKIPS_CONTEXT,
    objectionToName: (name) =>
      /^[a-z\d-]+$/i.test(name)
        ? undefined
        : {
            fact: name ? 'holds more than letters, digits and hyphens' : 'is empty',
            help: 'Use lowercase letters, digits and hyphens.',
            cost: SKIPS_EXTENSION,
          },
    pathsOf: ({ node }) => pathsUnder(node, ['contextFileName']).filter((path) => !path.node.value.includes('${/}')),
    objectionToPath: ({ node: { value } }) =>
      liesOutside(value) || value.includes('..') || value.startsWith('${extensionPath}')
        ? { fact: "is absolute or has '..'", help: "Write the path from the extension's root.", cost: SKIPS_CONTEXT }
        : undefined,
  },
};

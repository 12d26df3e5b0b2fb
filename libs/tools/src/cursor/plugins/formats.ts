import { fact, type Consequence } from '@agentlint/harness';
import type { ManifestDialect, PathObjection, PluginFormat } from '@agentlint/harness/plugins/dialects';
import { liesOutside, pathsUnder } from '@agentlint/harness/plugins/manifests';
import {
  ANY,
  each,
  either,
  listOf,
  object,
  OBJECT,
  STRING,
  STRING_OR_STRINGS,
  STRINGS,
  words,
} from '@agentlint/harness/shape';
import { page } from '@agentlint/harness/sources';
import { stringAt } from '@agentlint/syntax';

// The schemas say what is valid, and not what Cursor does otherwise. So nothing here is an error.

const SOURCE = page("Cursor's plugin schemas", 'https://github.com/cursor/plugins/tree/main/schemas');
const MAY_REFUSE = fact<Consequence>({ cost: 'entry-dropped', unconfirmed: true }, SOURCE);

export const MANIFEST = '.cursor-plugin/plugin.json';

const PERSON = object(each('name email', STRING), { required: ['name'], partial: true });

const MANIFEST_KEYS = {
  ...each('name displayName description version publisher homepage repository license logo category', STRING),
  ...each('keywords tags', STRINGS),
  ...each('commands agents skills rules', STRING_OR_STRINGS),
  ...each('variables minClientVersions', OBJECT),
  author: PERSON,
  hooks: either(STRING, OBJECT),
  mcpServers: either(STRING, OBJECT, listOf(either(STRING, OBJECT))),
};

const MARKETPLACE_SHAPE = object(
  {
    name: STRING,
    owner: PERSON,
    metadata: ANY,
    plugins: listOf(
      object({ ...MANIFEST_KEYS, source: either(STRING, OBJECT) }, { required: ['name', 'source'], partial: true }),
    ),
  },
  { required: ['name', 'plugins'], partial: true },
);

const PATH_KEYS = words('commands agents skills rules hooks mcpServers logo');
/** A glob, or an address. */
const NO_PLAIN_PATH = /[*?[{:]/;

const objectionTo = (written: string): PathObjection | undefined =>
  liesOutside(written) ? { fact: 'leads out of its folder', help: "Use a relative path without '..'." } : undefined;

const MANIFEST_DIALECT: ManifestDialect = {
  noun: 'plugin',
  onMissingPath: fact({ cost: 'entry-dropped', unconfirmed: true, does: 'finds nothing there' }, SOURCE),
  objectionToName: (name) =>
    /^[a-z\d](?:[a-z\d.-]*[a-z\d])?$/.test(name)
      ? undefined
      : {
          fact: 'is not kebab-case',
          // Cursor's own marketplace lists plugins with capitals.
          severity: /^[a-z\d][a-z\d.-]*$/i.test(name) ? 'info' : undefined,
          help: "Use lowercase letters, digits, hyphens and dots. 'displayName' takes free text.",
        },
  pathsOf: ({ node, isEntry }) =>
    isEntry ? [] : pathsUnder(node, PATH_KEYS).filter((path) => !NO_PLAIN_PATH.test(path.node.value)),
  objectionToPath: ({ node }) => objectionTo(node.value),
};

export const MANIFEST_FORMAT: PluginFormat = {
  shape: fact(object(MANIFEST_KEYS, { required: ['name'], partial: true }), SOURCE),
  onBadValue: MAY_REFUSE,
  manifest: MANIFEST_DIALECT,
};

export const MARKETPLACE_FORMAT: PluginFormat = {
  shape: fact(MARKETPLACE_SHAPE, SOURCE),
  onBadValue: fact({ cost: 'file-dropped', unconfirmed: true }, SOURCE),
  exceptions: [[/^plugins\[/, MAY_REFUSE]],
  manifest: MANIFEST_DIALECT,
  marketplace: {
    manifests: [MANIFEST],
    onOtherName: {},
    objectionToName: (name) => (name ? undefined : { fact: 'is empty', help: 'Give it a name.' }),
    sourceOf: (entry) => stringAt(entry, 'source'),
    objectionToSource: objectionTo,
    baseOf(source, marketplace) {
      const base = stringAt(marketplace, 'metadata', 'pluginRoot')?.value.replace(/^\.\/|\/$/g, '');
      return base && !source.replace(/^\.\//, '').startsWith(`${base}/`) ? base : undefined;
    },
  },
};

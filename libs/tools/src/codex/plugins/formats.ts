import { resolvePath, type SourceFile } from '@agentlint/engine';
import { fact, type Consequence } from '@agentlint/harness';
import type {
  ComponentPath,
  Malformed,
  ManifestDialect,
  PathObjection,
  PluginFormat,
} from '@agentlint/harness/plugins/dialects';
import { hasParentStep, liesOutside, pathsUnder } from '@agentlint/harness/plugins/manifests';
import {
  ANY,
  each,
  either,
  listOf,
  object,
  OBJECT,
  oneOf,
  STRING,
  STRING_OR_STRINGS,
  STRINGS,
  tagged,
  words,
  type Shape,
} from '@agentlint/harness/shape';
import { entriesOf, itemsOf, quote, stringAt, valueAt, type Node } from '@agentlint/syntax';
import { codexDocs } from '../sources';

// Sources: codex-rs/core-plugins (manifest.rs, marketplace.rs), and runs of `codex plugin add`.

const SOURCE = codexDocs('plugins/build');
const cost = (consequence: Consequence): PluginFormat['onBadValue'] => fact(consequence, SOURCE);
const optional = (shape: Shape): Shape => either(shape, { null: true });
const PARTIAL = { partial: true } as const;

export const REFUSES_PLUGIN = cost({ cost: 'file-dropped', does: 'cannot install the plugin' });
export const REFUSES_MARKETPLACE = cost({ cost: 'file-dropped', does: 'refuses the marketplace' });
const REFUSES_ENTRY = cost({ cost: 'entry-dropped', does: 'cannot install this plugin' });
const IGNORES = cost({ cost: 'value-ignored' });

const INTERFACE = object(
  {
    ...each(
      `displayName shortDescription longDescription developerName category brandColor composerIcon logo logoDark
       websiteURL websiteUrl privacyPolicyURL privacyPolicyUrl termsOfServiceURL termsOfServiceUrl`,
      optional(STRING),
    ),
    ...each('capabilities screenshots', STRINGS),
    defaultPrompt: optional(STRING_OR_STRINGS),
  },
  PARTIAL,
);

const MANIFEST_SHAPE = object(
  {
    name: STRING,
    ...each('version description apps', optional(STRING)),
    ...each('author homepage repository license commands', ANY),
    keywords: STRINGS,
    skills: optional(STRING_OR_STRINGS),
    mcpServers: optional(either(STRING, OBJECT)),
    hooks: optional(either(STRING, OBJECT, listOf(either(STRING, OBJECT)))),
    interface: optional(INTERFACE),
  },
  PARTIAL,
);

const GIT = { keys: each('url path ref sha', optional(STRING)), required: ['url'], ...PARTIAL };
const ENTRY_KEYS = {
  name: STRING,
  category: optional(STRING),
  source: either(
    STRING,
    tagged('source', {
      local: { keys: { path: STRING }, required: ['path'], ...PARTIAL },
      url: GIT,
      'git-subdir': { ...GIT, required: ['url', 'path'] },
      npm: { keys: each('package version registry', optional(STRING)), required: ['package'], ...PARTIAL },
    }),
  ),
  policy: object(
    {
      installation: oneOf('AVAILABLE NOT_AVAILABLE INSTALLED_BY_DEFAULT'),
      authentication: oneOf('ON_INSTALL ON_USE'),
      products: optional(listOf(oneOf('CODEX CHATGPT ATLAS codex chatgpt atlas'))),
    },
    PARTIAL,
  ),
};

const MARKETPLACE_SHAPE = object(
  {
    name: STRING,
    interface: optional(object({ displayName: optional(STRING) }, PARTIAL)),
    plugins: listOf(object(ENTRY_KEYS, { required: ['name', 'source'], ...PARTIAL })),
  },
  { required: ['name', 'plugins'], ...PARTIAL },
);

const PATH_KEYS = words(
  'skills mcpServers apps hooks interface.composerIcon interface.logo interface.logoDark interface.screenshots',
);
const DEFAULT_PATHS: Readonly<Record<string, string>> = {
  skills: 'skills',
  mcpServers: '.mcp.json',
  apps: '.app.json',
  hooks: 'hooks/hooks.json',
};
const NAME_HELP = "Use letters, digits and hyphens. 'interface.displayName' takes free text.";

const MANIFEST_DIALECT: ManifestDialect = {
  noun: 'plugin',
  onMissingPath: cost({ cost: 'entry-dropped', does: 'loads nothing from it' }),
  optionalFolders: { skills: '**/SKILL.md' },
  replacedFolders: { skills: ['skills', '**/SKILL.md'] },
  objectionToName: (name) =>
    /^[\w.-]*$/.test(name) ? undefined : { fact: "holds more than letters, digits, '.', '_' and '-'", help: NAME_HELP },
  pathsOf: ({ node, isEntry }) => (isEntry ? [] : pathsUnder(node, PATH_KEYS).filter((path) => path.node.value !== '')),
  objectionToPath,
};

function objectionToForm(written: string, from: string): PathObjection | undefined {
  const help = `Write './' and the path from ${from}.`;
  if (liesOutside(written) || hasParentStep(written)) return { fact: "is absolute or has '..'", help };
  return written.startsWith('./') ? undefined : { fact: "does not start with './'", help, lacksPrefix: true };
}

function objectionToPath({ key, node: { value } }: ComponentPath): PathObjection | undefined {
  if (value === './' || value === '.')
    return { fact: "is the plugin's root", help: 'Name a folder or file below it.', cost: IGNORES };
  const objection = objectionToForm(value, "the plugin's root");
  // It falls back on the default place, and a picture is only shown in the catalog.
  const losesLittle = key.startsWith('interface.') || resolvePath('', value) === DEFAULT_PATHS[key];
  return objection && { ...objection, cost: losesLittle ? IGNORES : MANIFEST_DIALECT.onMissingPath };
}

export const inlineHooksOf = (manifest: Node | undefined): Node[] =>
  [valueAt(manifest, 'hooks')].flatMap((value) => [value, ...itemsOf(value)]).filter((node) => node?.type === 'map');

function* malformedIn({ data }: SourceFile): Generator<Malformed> {
  const version = stringAt(data, 'version');
  if (version && !/^[\w.+-]+$/.test(version.value.trim())) {
    const problem = version.value.trim() ? "holds more than letters, digits, '.', '+', '_' and '-'" : 'is empty';
    yield { at: version, path: 'version', subject: "'version'", fact: problem, help: 'Write one such as 1.2.0.' };
  }
  const event = inlineHooksOf(data)
    .flatMap(entriesOf)
    .find(({ value }) => value.type === 'list');
  if (event) {
    yield {
      at: event.keyRange,
      path: 'hooks',
      subject: quote(event.key),
      fact: "is not inside a second 'hooks'",
      help: 'Write the whole of a hooks file here: "hooks": { "hooks": { … } }.',
      cost: cost({ cost: 'entry-dropped', does: 'runs none of these hooks' }),
    };
  }
}

export const MANIFEST_FORMAT: PluginFormat = {
  shape: fact(MANIFEST_SHAPE, SOURCE),
  onBadValue: REFUSES_PLUGIN,
  exceptions: [[/^(?:skills|mcpServers|hooks|interface\.defaultPrompt)\b/, IGNORES]],
  manifest: MANIFEST_DIALECT,
  malformedIn,
};

export const MARKETPLACE_FORMAT: PluginFormat = {
  shape: fact(MARKETPLACE_SHAPE, SOURCE),
  onBadValue: REFUSES_MARKETPLACE,
  exceptions: [[/^plugins\[\d+\]\.source/, REFUSES_ENTRY]],
  manifest: {
    ...MANIFEST_DIALECT,
    objectionToName(name) {
      const objection = name ? MANIFEST_DIALECT.objectionToName(name) : { fact: 'is empty', help: NAME_HELP };
      return objection && { ...objection, cost: REFUSES_ENTRY };
    },
  },
  marketplace: {
    manifests: ['.codex-plugin/plugin.json', '.claude-plugin/plugin.json', '.cursor-plugin/plugin.json', 'plugin.json'],
    onOtherName: { cost: REFUSES_ENTRY },
    objectionToName: (name) =>
      /^[\w-]+$/.test(name) ? undefined : { fact: "is not made of letters, digits, '_' and '-'", help: NAME_HELP },
    sourceOf: (entry) =>
      stringAt(entry, 'source', 'source')?.value === 'local'
        ? stringAt(entry, 'source', 'path')
        : stringAt(entry, 'source'),
    objectionToSource: (source) =>
      source === '.' ? undefined : objectionToForm(source, 'the folder that holds .agents/'),
    // Further keys may stand in for a manifest.
    needsManifest: (entry) => entriesOf(entry).every(({ key }) => Object.hasOwn(ENTRY_KEYS, key)),
  },
};

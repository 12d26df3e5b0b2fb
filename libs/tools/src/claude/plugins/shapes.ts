import type { KindId } from '@agentlint/harness';
import {
  ANY,
  BOOLEAN,
  each,
  either,
  listOf,
  mapOf,
  NUMBER,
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

// Sources: the Claude Code docs (plugins/manifest-reference, plugins/marketplace-reference, plugins-reference).

export const LSP_SERVERS = mapOf(
  object(
    {
      ...each('command workspaceFolder', STRING),
      ...each('extensionToLanguage env', mapOf(STRING)),
      ...each('initializationOptions settings', ANY),
      ...each('startupTimeout shutdownTimeout maxRestarts', NUMBER),
      ...each('restartOnCrash diagnostics', BOOLEAN),
      args: STRINGS,
      transport: oneOf('stdio socket'),
    },
    { required: ['command', 'extensionToLanguage'] },
  ),
);

const USER_CONFIG = mapOf(
  object(
    {
      ...each('title description', STRING),
      ...each('sensitive required multiple', BOOLEAN),
      ...each('min max', NUMBER),
      ...each('default options', ANY),
      type: oneOf('string number boolean directory file'),
    },
    { required: ['type', 'title', 'description'] },
  ),
);

const PERSON = object(each('name email url', STRING), { required: ['name'], partial: true });
const COMMAND = object({ ...each('source content description argumentHint model', STRING), allowedTools: STRINGS });
export const MONITORS = listOf(OBJECT);

const MANIFEST_KEYS: Readonly<Record<string, Shape>> = {
  ...each('$schema name displayName description license repository version homepage', STRING),
  ...each('skills agents outputStyles workflows themes', STRING_OR_STRINGS),
  ...each('hooks mcpServers', either(STRING, OBJECT, listOf(either(STRING, OBJECT)))),
  ...each('metadata settings', OBJECT),
  author: PERSON,
  keywords: STRINGS,
  defaultEnabled: BOOLEAN,
  dependencies: listOf(either(STRING, object(each('name marketplace version', STRING), { required: ['name'] }))),
  commands: either(STRING_OR_STRINGS, mapOf(COMMAND)),
  lspServers: either(STRING, LSP_SERVERS, listOf(either(STRING, LSP_SERVERS))),
  monitors: either(STRING, MONITORS),
  experimental: object(
    { themes: STRING_OR_STRINGS, monitors: either(STRING, MONITORS), evals: ANY },
    { partial: true },
  ),
  userConfig: USER_CONFIG,
  channels: listOf(object({ server: STRING, displayName: STRING, userConfig: USER_CONFIG }, { required: ['server'] })),
};

/** The manifest, in a version that does not know these keys yet. */
export const manifestWithout = (newer: readonly string[]): Shape =>
  object(Object.fromEntries(Object.entries(MANIFEST_KEYS).filter(([key]) => !newer.includes(key))), {
    required: ['name'],
  });

const GIT = each('ref sha', STRING);
const SOURCE = tagged('source', {
  github: { keys: { repo: STRING, ...GIT }, required: ['repo'], partial: true },
  url: { keys: { url: STRING, ...GIT }, required: ['url'], partial: true },
  'git-subdir': { keys: { url: STRING, path: STRING, ...GIT }, required: ['url', 'path'], partial: true },
  npm: { keys: each('package version registry', STRING), required: ['package'], partial: true },
  archive: { keys: each('url sha256', STRING), required: ['url'], partial: true },
  command: {
    keys: { command: STRING, timeout: NUMBER, mode: oneOf('copy link') },
    required: ['command'],
    partial: true,
  },
});

/** What a marketplace's entry may have besides a manifest's keys. */
export const ENTRY_KEYS: Readonly<Record<string, Shape>> = {
  ...each('category headersHelper', STRING),
  ...each('relevance engines', ANY),
  source: either(STRING, SOURCE),
  tags: STRINGS,
  strict: BOOLEAN,
  headers: mapOf(STRING),
};

export const MARKETPLACE_SHAPE = object(
  {
    ...each('$schema name description version', STRING),
    owner: PERSON,
    plugins: listOf(object({ ...MANIFEST_KEYS, ...ENTRY_KEYS }, { required: ['name', 'source'] })),
    metadata: object(each('description version pluginRoot', STRING), { partial: true }),
    forceRemoveDeletedPlugins: BOOLEAN,
    allowCrossMarketplaceDependenciesOn: STRINGS,
    renames: OBJECT,
  },
  { required: ['name', 'owner', 'plugins'] },
);

export const LSP_KINDS: readonly KindId[] = ['plugin-lsp', 'claude-lsp', 'project-lsp'];
export const MANIFEST_KINDS: readonly KindId[] = ['plugin-manifest', 'plugin-marketplace'];

/** The only settings that a plugin can make. */
export const PLUGIN_SETTINGS = ['agent', 'subagentStatusLine'];

/** An entry with one of these and `strict: false` conflicts with a plugin.json. */
export const COMPONENT_KEYS = words('commands agents skills hooks outputStyles themes');

export const ANTHROPIC_MARKETPLACES = words(`claude-code-marketplace claude-code-plugins claude-plugins-official
  claude-plugins-community claude-community claude-tag-plugins claude-plugin-directory anthropic-plugin-directory
  anthropic-marketplace anthropic-plugins agent-skills anthropic-agent-skills knowledge-work-plugins life-sciences
  healthcare claude-for-legal claude-for-financial-services financial-services-plugins first-party-plugins`);

export const FORBIDDEN_MARKETPLACES = words('inline builtin skills-dir synced claude-plugin-test');
export const FORBIDDEN_MARKETPLACE_PREFIX = 'claudeai-';

export const LONGEST_SOURCE_TIMEOUT = 600;

export function isLspKind(kind: string): boolean {
  return LSP_KINDS.some((one) => one === kind);
}

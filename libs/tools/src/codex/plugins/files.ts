import { childOf, type Area } from '@agentlint/engine';
import type { KindId, KindsByTool, ToolFile } from '@agentlint/harness';
import type { HookDialect } from '@agentlint/harness/hooks/dialects';
import { USUAL_MCP, type McpDialect } from '@agentlint/harness/mcp/dialects';
import { declaredAreas, manifestScope, readLike, type Declared } from '@agentlint/harness/plugins/scopes';
import { ANY, STRING } from '@agentlint/harness/shape';
import { entryOf, valueAt } from '@agentlint/syntax';
import { FILES } from '../files';
import { CODEX_HOOKS, CODEX_HOOKS_FILE } from '../hooks';
import { CODEX_MCP } from '../mcp';
import { inlineHooksOf, MANIFEST_FORMAT, MARKETPLACE_FORMAT, REFUSES_MARKETPLACE, REFUSES_PLUGIN } from './formats';

export type PluginKind =
  'codex-marketplace' | 'codex-plugin-manifest' | 'codex-plugin-skill' | 'codex-plugin-hooks' | 'codex-plugin-mcp';

export const MANIFEST = '.codex-plugin/plugin.json';
const scope = 'codex-plugin';

const plugin: HookDialect['plugin'] = {
  rootVariable: 'PLUGIN_ROOT',
  otherFolderVariables: ['CLAUDE_PLUGIN_ROOT', 'PLUGIN_DATA', 'CLAUDE_PLUGIN_DATA'],
};

/** The fields of config.toml, in JSON. A bad server fails alone. */
const PLUGIN_MCP: McpDialect = {
  ...USUAL_MCP,
  wrapperOptional: true,
  fields: { ...CODEX_MCP.fields, both: { ...CODEX_MCP.fields.both, type: STRING, headers: ANY } },
  partial: true,
  timeouts: CODEX_MCP.timeouts,
  variableHelp: `Pass variables by name in 'env_vars'. For the plugin's own files, set "cwd": "." and use a relative path.`,
};

export const PLUGIN_FILES: readonly ToolFile<KindsByTool['codex']>[] = [
  {
    id: 'codex-marketplace',
    role: 'config',
    startsPrograms: true,
    isCatalog: true,
    syntax: 'json',
    patterns: ['.agents/plugins/marketplace.json'],
    plugin: MARKETPLACE_FORMAT,
    onFault: { 'byte-order-mark': REFUSES_MARKETPLACE, unparsable: REFUSES_MARKETPLACE },
  },
  {
    id: 'codex-plugin-manifest',
    role: 'config',
    syntax: 'json',
    patterns: [MANIFEST],
    plugin: MANIFEST_FORMAT,
    hooks: {
      ...CODEX_HOOKS,
      plugin,
      tablesOf: ({ data, root }) => inlineHooksOf(data).map((node) => ({ node: valueAt(node, 'hooks') ?? node, root })),
    },
    mcp: {
      ...PLUGIN_MCP,
      wrapperOptional: undefined,
      embedded: true,
      tablesIn: (data) => [valueAt(data, 'mcpServers')].filter((node) => node?.type === 'map'),
    },
    onFault: { 'byte-order-mark': REFUSES_PLUGIN, unparsable: REFUSES_PLUGIN },
  },
  readLike(FILES, 'codex-skill', { id: 'codex-plugin-skill', scope, patterns: ['skills/**/SKILL.md'] }),
  readLike(FILES, 'codex-hooks', {
    id: 'codex-plugin-hooks',
    scope,
    patterns: ['hooks/hooks.json'],
    hooks: { ...CODEX_HOOKS_FILE, plugin },
  }),
  {
    id: 'codex-plugin-mcp',
    role: 'config',
    precedence: 'claimed',
    scope,
    syntax: 'json',
    patterns: ['.mcp.json'],
    mcp: PLUGIN_MCP,
  },
];

const DECLARED: readonly Declared[] = [
  { key: 'skills', kind: 'codex-plugin-skill', extension: 'SKILL.md', inFolder: ['**/SKILL.md'] },
  { key: 'hooks', kind: 'codex-plugin-hooks', extension: '.json' },
  { key: 'mcpServers', kind: 'codex-plugin-mcp', extension: '.json' },
];

export const pluginScope = manifestScope(scope, MANIFEST, (root, manifest, workspace): Area[] => {
  const kinds: KindId[] = ['codex-plugin-skill', 'misplaced-codex-plugin-component'];
  // Each of these keys replaces the default file.
  if (!entryOf(manifest, 'hooks')) kinds.push('codex-plugin-hooks');
  if (!entryOf(manifest, 'mcpServers')) kinds.push('codex-plugin-mcp');
  // Where Claude Code is started too, .mcp.json stays that project's.
  const isFree = ({ kind }: Area): boolean =>
    kind !== 'codex-plugin-mcp' || workspace.status(childOf(root, '.claude')) !== 'folder';
  return [...kinds.map((kind) => ({ root, kind })), ...declaredAreas(root, manifest, DECLARED)].filter(isFree);
});

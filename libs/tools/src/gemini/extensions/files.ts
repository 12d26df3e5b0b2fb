import { fact, type KindsByTool, type ToolFile } from '@agentlint/harness';
import { declaredAreas, manifestScope, readLike } from '@agentlint/harness/plugins/scopes';
import { FILES } from '../files';
import { GEMINI_HOOKS, HOOK_FAULTS } from '../hooks';
import { GEMINI_MCP } from '../mcp';
import { deadExclusions, PERMISSION_CHECKS } from '../permissions/checks';
import { geminiPackage } from '../sources';
import { MANIFEST_FORMAT, SKIPS_EXTENSION } from './manifest';

export type ExtensionKind =
  | 'gemini-extension-manifest'
  | 'gemini-extension-context'
  | 'gemini-extension-command'
  | 'gemini-extension-agent'
  | 'gemini-extension-skill'
  | 'gemini-extension-policy'
  | 'gemini-extension-hooks';

export const MANIFEST = 'gemini-extension.json';
const LOADER = geminiPackage('extension loader');
const scope = 'gemini-extension';

export const EXTENSION_FILES: readonly ToolFile<KindsByTool['gemini']>[] = [
  {
    id: 'gemini-extension-manifest',
    role: 'config',
    syntax: 'json',
    patterns: [MANIFEST],
    plugin: MANIFEST_FORMAT,
    unknownTools: PERMISSION_CHECKS.unknownTools,
    deadRules: deadExclusions,
    mcp: {
      ...GEMINI_MCP,
      embedded: true,
      // For `${/}` and `${pathSeparator}`.
      variables: [...GEMINI_MCP.variables, 'editor'],
      startsInOwnFolder: undefined,
      // No schema is held against a manifest, so it warns of nothing.
      onWrongType: undefined,
      onForeignType: undefined,
      onUnknownField: undefined,
      relativePathHelp: "Start the path from '${extensionPath}'.",
    },
    onFault: { 'byte-order-mark': SKIPS_EXTENSION, unparsable: SKIPS_EXTENSION },
  },
  // Only the manifest names it. A GEMINI.md keeps its own kind.
  {
    id: 'gemini-extension-context',
    role: 'instructions',
    imports: 'expanded',
    scope,
    syntax: 'markdown',
    patterns: [],
  },
  readLike(FILES, 'gemini-command', { id: 'gemini-extension-command', scope, patterns: ['commands/**/*.toml'] }),
  readLike(FILES, 'gemini-agent', { id: 'gemini-extension-agent', scope, patterns: ['agents/*.md'] }),
  readLike(FILES, 'gemini-skill', {
    id: 'gemini-extension-skill',
    scope,
    patterns: ['skills/*/SKILL.md', 'skills/SKILL.md'],
  }),
  readLike(FILES, 'gemini-policy', {
    id: 'gemini-extension-policy',
    scope,
    patterns: ['policies/*.toml'],
    isSwitchedOn: undefined,
  }),
  {
    id: 'gemini-extension-hooks',
    role: 'config',
    scope,
    syntax: 'json',
    patterns: ['hooks/hooks.json'],
    hooks: {
      ...GEMINI_HOOKS,
      ownFile: {},
      plugin: { rootVariable: 'extensionPath' },
      replaces: fact(/^\$(?:\w|\{(?:extension|workspace)Path\})/, LOADER),
    },
    onFault: {
      ...HOOK_FAULTS,
      'byte-order-mark': fact({ cost: 'file-dropped', does: 'cannot parse it' }, LOADER),
    },
  },
];

export const extensionScope = manifestScope(scope, MANIFEST, (root, manifest) => [
  { root },
  ...declaredAreas(root, manifest, [{ key: 'contextFileName', kind: 'gemini-extension-context', extension: '' }]),
]);

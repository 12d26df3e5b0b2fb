import type { Area } from '@agentlint/engine';
import type { KindId, KindsByTool, ToolFile } from '@agentlint/harness';
import { declaredAreas, manifestScope, readLike, type Declared } from '@agentlint/harness/plugins/scopes';
import { ANY, each } from '@agentlint/harness/shape';
import { entryOf } from '@agentlint/syntax';
import { CURSOR_AGENT } from '../components';
import { FILES } from '../files';
import { CURSOR_HOOKS } from '../hooks';
import { CURSOR_MCP } from '../mcp';
import { MANIFEST, MANIFEST_FORMAT, MARKETPLACE_FORMAT } from './formats';

export { MANIFEST };

export type PluginKind =
  | 'cursor-marketplace'
  | 'cursor-plugin-manifest'
  | 'cursor-plugin-skill'
  | 'cursor-plugin-agent'
  | 'cursor-plugin-command'
  | 'cursor-plugin-rule'
  | 'cursor-plugin-hooks'
  | 'cursor-plugin-mcp';

const scope = 'cursor-plugin';

/** An event in Claude Code's spelling. What Cursor makes of such a file in a plugin is not known. */
const FOREIGN_EVENT = /"(?:P(?:re|ost)ToolUse|Session(?:Start|End)|UserPromptSubmit|Stop)"\s*:/;

export const PLUGIN_FILES: readonly ToolFile<KindsByTool['cursor']>[] = [
  {
    id: 'cursor-marketplace',
    role: 'config',
    startsPrograms: true,
    isCatalog: true,
    syntax: 'json',
    patterns: ['.cursor-plugin/marketplace.json'],
    plugin: MARKETPLACE_FORMAT,
  },
  { id: 'cursor-plugin-manifest', role: 'config', syntax: 'json', patterns: [MANIFEST], plugin: MANIFEST_FORMAT },
  readLike(FILES, 'cursor-skill', { id: 'cursor-plugin-skill', scope, patterns: ['skills/**/SKILL.md'] }),
  readLike(FILES, 'cursor-agent', { id: 'cursor-plugin-agent', scope, patterns: ['agents/**/*.md'] }),
  readLike(FILES, 'cursor-command', { id: 'cursor-plugin-command', scope, patterns: ['commands/**/*.md'] }),
  {
    // A plugin's rules go through another parser, which is not known. So only the lenient one's faults count, as warnings.
    id: 'cursor-plugin-rule',
    role: 'rule',
    scope,
    syntax: 'markdown',
    frontmatter: 'cursor',
    patterns: ['rules/**/*.mdc'],
    component: { ...CURSOR_AGENT, noun: 'rule', keys: each('description globs alwaysApply', ANY) },
  },
  {
    id: 'cursor-plugin-hooks',
    role: 'config',
    scope,
    syntax: 'json-comments',
    patterns: ['hooks/hooks.json'],
    accepts: (file) => !FOREIGN_EVENT.test(file.text),
    // Their commands start in the plugin's root.
    hooks: { ...CURSOR_HOOKS, projectVariables: ['CURSOR_PLUGIN_ROOT', 'CLAUDE_PLUGIN_ROOT'], variables: undefined },
  },
  readLike(FILES, 'cursor-mcp', {
    id: 'cursor-plugin-mcp',
    scope,
    patterns: ['mcp.json'],
    mcp: { ...CURSOR_MCP, wrapperOptional: true, relativePathHelp: "Start the path from '${CURSOR_PLUGIN_ROOT}'." },
  }),
];

/** Each key replaces the default place. */
const DECLARED: readonly Declared[] = [
  { key: 'skills', kind: 'cursor-plugin-skill', extension: 'SKILL.md', inFolder: ['SKILL.md', '*/SKILL.md'] },
  { key: 'agents', kind: 'cursor-plugin-agent', extension: '.md', inFolder: ['*.md'] },
  { key: 'commands', kind: 'cursor-plugin-command', extension: '.md', inFolder: ['*.md'] },
  { key: 'rules', kind: 'cursor-plugin-rule', extension: '.mdc', inFolder: ['*.mdc'] },
  { key: 'hooks', kind: 'cursor-plugin-hooks', extension: '.json' },
  { key: 'mcpServers', kind: 'cursor-plugin-mcp', extension: '.json' },
];

export const pluginScope = manifestScope(scope, MANIFEST, (root, manifest): Area[] => {
  const kinds: KindId[] = DECLARED.filter(({ key }) => !entryOf(manifest, key)).map(({ kind }) => kind);
  kinds.push('misplaced-cursor-plugin-component');
  return [...kinds.map((kind) => ({ root, kind })), ...declaredAreas(root, manifest, DECLARED)];
});

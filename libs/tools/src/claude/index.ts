import type { Tool } from '@agentlint/harness';
import { FILES } from './files';
import { MANIFEST, pluginScope } from './plugins/scope';
import { PLUGINS_RULES } from './rules/plugins';
import { SETTINGS_RULES } from './rules/settings';

export const CLAUDE: Tool<'claude'> = {
  id: 'claude',
  name: 'Claude Code',
  signs: ['CLAUDE.md', '.claude/'],
  files: FILES,
  pluginManifest: MANIFEST,
  rules: [...PLUGINS_RULES, ...SETTINGS_RULES],
  scopes: [pluginScope],
};

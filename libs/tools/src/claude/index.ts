import type { Tool } from '@agentlint/harness';
import { FILES } from './files';
import { MANIFEST, pluginScope } from './plugins/scope';
import { PLUGINS_RULES } from './rules/plugins';
import { SETTINGS_RULES } from './rules/settings';
import { IMPORTS } from './imports';
import { loadClaude } from './load';
import { hiddenAgentsMd, withoutFallback } from './unseen';

export const CLAUDE: Tool<'claude'> = {
  id: 'claude',
  name: 'Claude Code',
  signs: ['CLAUDE.md', '.claude/'],
  files: FILES,
  pluginManifest: MANIFEST,
  rules: [...PLUGINS_RULES, ...SETTINGS_RULES],
  load: loadClaude,
  instructions: { missesShared: withoutFallback, hidesShared: hiddenAgentsMd },
  imports: IMPORTS,
  spellings: {
    projectFolder: /\$\{CLAUDE_PROJECT_DIR(?::-\.)?\}|\$CLAUDE_PROJECT_DIR\b/,
    skillFolder: /\$\{CLAUDE_SKILL_DIR\}\//,
  },
  scopes: [pluginScope],
};

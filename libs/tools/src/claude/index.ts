import type { Tool } from '@agentlint/harness';
import { pluginScope } from '@agentlint/harness/plugins/scope';
import { FILES } from './files';

export const CLAUDE: Tool<'claude'> = {
  id: 'claude',
  name: 'Claude Code',
  signs: ['CLAUDE.md', '.claude/'],
  files: FILES,
  scopes: [pluginScope],
};

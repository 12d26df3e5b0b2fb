import type { Tool } from '@agentlint/harness';
import { FILES } from './files';

export const CURSOR: Tool<'cursor'> = {
  id: 'cursor',
  name: 'Cursor',
  signs: ['.cursor/', '.cursorrules'],
  files: FILES,
  alsoReads: ['agent-skill', 'claude-skill', 'codex-skill'],
  unlintedPluginFolders: ['.cursor-plugin'],
};

import type { Tool } from '@agentlint/harness';
import { FILES } from './files';
import { loadCursor } from './load';
import { HOOK_RULES } from './rules/hooks';

export const CURSOR: Tool<'cursor'> = {
  id: 'cursor',
  name: 'Cursor',
  signs: ['.cursor/', '.cursorrules'],
  files: FILES,
  load: loadCursor,
  instructions: { rulesFolder: '.cursor/rules' },
  spellings: { projectFolder: /\$\{workspaceFolder\}/ },
  mayDecodeUtf16: 'always',
  alsoReads: ['agent-skill', 'claude-skill', 'codex-skill'],
  unlintedPluginFolders: ['.cursor-plugin'],
  rules: HOOK_RULES,
};

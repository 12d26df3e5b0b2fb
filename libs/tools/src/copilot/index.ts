import type { Tool } from '@agentlint/harness';
import { FILES } from './files';

export const COPILOT: Tool<'copilot'> = {
  id: 'copilot',
  name: 'Copilot',
  signs: [
    '.github/copilot-instructions.md',
    '.github/instructions/',
    '.github/agents/',
    '.github/prompts/',
    '.github/skills/',
  ],
  files: FILES,
  alsoReads: ['agent-skill', 'claude-skill'],
  unlintedPluginFolders: ['.plugin', '.github/plugin'],
};

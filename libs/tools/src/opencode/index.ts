import type { Tool } from '@agentlint/harness';
import { FILES } from './files';

export const OPENCODE: Tool<'opencode'> = {
  id: 'opencode',
  name: 'OpenCode',
  signs: ['.opencode/', 'opencode.json', 'opencode.jsonc'],
  files: FILES,
  alsoReads: ['agent-skill', 'claude-skill'],
};

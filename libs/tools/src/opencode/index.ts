import type { Tool } from '@agentlint/harness';
import { FILES } from './files';
import { OPENCODE_RULES } from './rules';

export const OPENCODE: Tool<'opencode'> = {
  id: 'opencode',
  name: 'OpenCode',
  signs: ['.opencode/', 'opencode.json', 'opencode.jsonc'],
  files: FILES,
  alsoReads: ['agent-skill', 'claude-skill'],
  rules: OPENCODE_RULES,
};

import type { Tool } from '@agentlint/harness';
import { FILES } from './files';
import { OPENCODE_RULES } from './rules';
import { loadOpenCode } from './load';

export const OPENCODE: Tool<'opencode'> = {
  id: 'opencode',
  name: 'OpenCode',
  signs: ['.opencode/', 'opencode.json', 'opencode.jsonc'],
  files: FILES,
  load: loadOpenCode,
  instructions: { prefersSharedTo: 'claude-md' },
  imports: 'none',
  alsoReads: ['agent-skill', 'claude-skill'],
  rules: OPENCODE_RULES,
};

import type { Tool } from '@agentlint/harness';
import { FILES } from './files';
import { PI_RULES } from './rules';
import { loadPi } from './load';

export const PI: Tool<'pi'> = {
  id: 'pi',
  name: 'Pi',
  signs: ['.pi/'],
  files: FILES,
  load: loadPi,
  instructions: { override: 'AGENTS.override.md', prefersSharedTo: 'claude-md' },
  imports: 'none',
  spellings: { arguments: /\$@/ },
  alsoReads: ['agent-skill'],
  rules: PI_RULES,
};

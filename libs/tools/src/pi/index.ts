import type { Tool } from '@agentlint/harness';
import { effects } from './effects';
import { FILES } from './files';
import { NEAR_MISSES } from './near-misses';
import { PI_RULES } from './rules';
import { loadPi } from './load';
import replacesSystemPrompt from './rules/replaces-system-prompt';

export const PI: Tool<'pi'> = {
  id: 'pi',
  name: 'Pi',
  effects,
  npmPackage: '@earendil-works/pi-coding-agent',
  signs: ['.pi/'],
  files: FILES,
  search: { above: ['agent-skill'] },
  load: loadPi,
  bridging: { file: 'AGENTS.md', keepsManualSkills: true },
  instructions: { override: 'AGENTS.override.md', prefersSharedTo: 'claude-md' },
  imports: 'none',
  spellings: { arguments: /\$@/ },
  nearMisses: NEAR_MISSES,
  alsoReads: ['agent-skill'],
  rules: [...PI_RULES, replacesSystemPrompt],
};

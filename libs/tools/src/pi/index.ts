import type { Tool } from '@agentlint/harness';
import { FILES } from './files';
import { PI_RULES } from './rules';

export const PI: Tool<'pi'> = {
  id: 'pi',
  name: 'Pi',
  signs: ['.pi/'],
  files: FILES,
  alsoReads: ['agent-skill'],
  rules: PI_RULES,
};

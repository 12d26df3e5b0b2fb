import type { Tool } from '@agentlint/harness';
import { FILES } from './files';

export const PI: Tool<'pi'> = {
  id: 'pi',
  name: 'Pi',
  signs: ['.pi/'],
  files: FILES,
  alsoReads: ['agent-skill'],
};

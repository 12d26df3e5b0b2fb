import type { Tool } from '@agentlint/harness';
import { FILES } from './files';

export const ROO: Tool<'roo'> = {
  id: 'roo',
  name: 'Roo Code',
  signs: ['.roo/', '.roorules'],
  conventionFolders: ['.roo'],
  files: FILES,
};

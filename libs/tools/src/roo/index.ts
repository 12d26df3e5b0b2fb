import type { Tool } from '@agentlint/harness';
import { FILES } from './files';

export const ROO: Tool<'roo'> = {
  id: 'roo',
  name: 'Roo Code',
  effects: () => ({ unreadFiles: ['.roomodes', '.roo/tools/**'], ignoreFiles: ['.rooignore'] }),
  signs: ['.roo/', '.roorules'],
  conventionFolders: ['.roo'],
  files: FILES,
};

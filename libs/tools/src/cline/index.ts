import type { Tool } from '@agentlint/harness';
import { FILES } from './files';
import { NEAR_MISSES } from './near-misses';

export const CLINE: Tool<'cline'> = {
  id: 'cline',
  name: 'Cline',
  effects: () => ({ unreadFiles: ['.clinerules/hooks/**', '.cline/hooks/**'], ignoreFiles: ['.clineignore'] }),
  signs: ['.clinerules', '.clinerules/', '.cline/'],
  files: FILES,
  nearMisses: NEAR_MISSES,
  supportFolders: ['.cline'],
  mayDecodeUtf16: 'always',
};

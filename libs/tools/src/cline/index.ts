import type { Tool } from '@agentlint/harness';
import { markdownAgent } from '@agentlint/harness/markdown/first-agent';
import { FILES } from './files';
import { NEAR_MISSES } from './near-misses';

export const CLINE: Tool<'cline'> = {
  id: 'cline',
  name: 'Cline',
  effects: () => ({ unreadFiles: ['.clinerules/hooks/**', '.cline/hooks/**'], ignoreFiles: ['.clineignore'] }),
  firstAgent: markdownAgent('.cline/agents', '.yaml'),
  signs: ['.clinerules', '.clinerules/', '.cline/'],
  files: FILES,
  nearMisses: NEAR_MISSES,
  supportFolders: ['.cline'],
  mayDecodeUtf16: 'always',
};

import type { Tool } from '@agentlint/harness';
import { FILES } from './files';

export const CLINE: Tool<'cline'> = {
  id: 'cline',
  name: 'Cline',
  signs: ['.clinerules', '.clinerules/', '.cline/'],
  files: FILES,
  supportFolders: ['.cline'],
  mayDecodeUtf16: 'always',
};

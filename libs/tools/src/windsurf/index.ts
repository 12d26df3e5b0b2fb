import type { Tool } from '@agentlint/harness';
import { FILES } from './files';
import { SIZE_LIMITS } from './size-limits';

export const WINDSURF: Tool<'windsurf'> = {
  id: 'windsurf',
  name: 'Windsurf',
  effects: () => ({ unreadFiles: ['.windsurf/hooks.json'], ignoreFiles: ['.codeiumignore'] }),
  signs: ['.windsurf/', '.devin/rules/', '.windsurfrules'],
  files: FILES,
  supportFolders: ['.windsurf', '.devin'],
  mayDecodeUtf16: 'always',
  sizeLimits: SIZE_LIMITS,
};

import type { Tool } from '@agentlint/harness';
import { FILES } from './files';
import { GEMINI_RULES } from './rules';

export const GEMINI: Tool<'gemini'> = {
  id: 'gemini',
  name: 'Gemini CLI',
  signs: ['GEMINI.md', '.gemini/'],
  // Gemini Code Assist, a review bot, shares the folder.
  notSigns: /(?:^|\/)\.gemini\/(?:config\.yaml|styleguide\.md)$/,
  files: FILES,
  alsoReads: ['agent-skill'],
  rules: GEMINI_RULES,
};

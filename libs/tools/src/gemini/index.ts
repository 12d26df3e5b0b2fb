import type { Tool } from '@agentlint/harness';
import { decide, toolsFor } from './permissions/decide';
import { effects } from './effects';
import { markdownAgent } from '@agentlint/harness/markdown/first-agent';
import { AFTER_EDIT } from './after-edit';
import { FILES } from './files';
import { MANIFEST, EXTENSION_FILES, extensionScope } from './extensions/files';
import { NEAR_MISSES } from './near-misses';
import { GEMINI_RULES } from './rules';
import { IMPORTS } from './imports';
import { loadGemini } from './load';
import { mayBeNamed, notNamed } from './unseen';

export const GEMINI: Tool<'gemini'> = {
  id: 'gemini',
  name: 'Gemini CLI',
  effects,
  npmPackage: '@google/gemini-cli',
  conventionFolders: ['.gemini'],
  afterEdit: AFTER_EDIT,
  firstAgent: markdownAgent('.gemini/agents'),
  signs: ['GEMINI.md', '.gemini/'],
  // Gemini Code Assist, a review bot, shares the folder.
  notSigns: /(?:^|\/)\.gemini\/(?:config\.yaml|styleguide\.md)$/,
  files: [...FILES, ...EXTENSION_FILES],
  // Its settings can name policy files anywhere.
  partlyModelled: ['permissions'],
  search: { above: [] },
  decide,
  toolsFor,
  load: loadGemini,
  bridging: {
    file: 'GEMINI.md',
    importMark: '@./',
    setting: {
      kind: 'gemini-settings',
      files: ['.gemini/settings.json'],
      keys: ['context', 'fileName'],
      reach: 'here',
      usual: ['GEMINI.md'],
    },
  },
  instructions: { hasNameSetting: true, mayBeNamed, missesShared: notNamed },
  imports: IMPORTS,
  spellings: { projectFolder: /\$\{GEMINI_PROJECT_DIR\}|\$GEMINI_PROJECT_DIR\b/, arguments: /\{\{args\}\}/ },
  nearMisses: NEAR_MISSES,
  loaders: ['GEMINI.md', '.gemini/settings.json'],
  alsoReads: ['agent-skill'],
  pluginManifest: MANIFEST,
  scopes: [extensionScope],
  rules: GEMINI_RULES,
};

import type { Tool } from '@agentlint/harness';
import { AFTER_EDIT } from './after-edit';
import { firstAgent } from './agents/first-agent';
import { roleScope } from './agents/files';
import { decide, toolsFor } from './permissions/decide';
import { effects } from './effects';
import { FILES } from './files';
import { MANIFEST, PLUGIN_FILES, pluginScope } from './plugins/files';
import { loadCodex } from './load';
import { NEAR_MISSES } from './near-misses';
import { CODEX_RULES } from './rules';
import { CODEX_MAX_BYTES } from './settings';
import { codexSkillListing } from './skill-listing';

export const CODEX: Tool<'codex'> = {
  id: 'codex',
  name: 'Codex',
  effects,
  npmPackage: '@openai/codex',
  conventionFolders: ['.codex'],
  afterEdit: AFTER_EDIT,
  firstAgent,
  signs: ['.codex/', 'AGENTS.override.md'],
  // Where nothing else shows a tool, AGENTS.md means Codex.
  isAssumed: true,
  files: [...FILES, ...PLUGIN_FILES],
  // Its config can declare agents too.
  partlyModelled: ['agents'],
  search: { above: ['codex-agent', 'codex-config', 'codex-hooks', 'codex-rules', 'codex-skill', 'agent-skill'] },
  decide,
  toolsFor,
  load: loadCodex,
  bridging: {
    file: 'AGENTS.md',
    setting: {
      kind: 'codex-config',
      files: ['.codex/config.toml'],
      keys: ['project_doc_fallback_filenames'],
      reach: 'below',
    },
  },
  skillListing: codexSkillListing,
  instructions: { override: 'AGENTS.override.md', hasNameSetting: true },
  imports: 'none',
  byteLimit: { kind: 'agents-md', bytes: CODEX_MAX_BYTES },
  nearMisses: NEAR_MISSES,
  loaders: ['.codex/config.toml'],
  alsoReads: ['agent-skill'],
  pluginManifest: MANIFEST,
  scopes: [pluginScope, roleScope],
  rules: CODEX_RULES,
};

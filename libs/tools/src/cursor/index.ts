import type { Tool } from '@agentlint/harness';
import { decide, toolsFor } from './decide';
import { effects } from './effects';
import { markdownAgent } from '@agentlint/harness/markdown/first-agent';
import { AFTER_EDIT } from './after-edit';
import { FILES } from './files';
import { MANIFEST, PLUGIN_FILES, pluginScope } from './plugins/files';
import { loadCursor } from './load';
import { HOOK_RULES } from './rules/hooks';
import { NEAR_MISSES } from './near-misses';
import { SIZE_LIMITS } from './size-limits';
import emptyDescription from './rules/empty-description';
import globsSyntax from './rules/globs-syntax';
import globsUnused from './rules/globs-unused';
import manualOnly from './rules/manual-only';
import missingFrontmatter from './rules/missing-frontmatter';
import multilineDescription from './rules/multiline-description';
import ruleWrongType from './rules/rule-wrong-type';
import unclosedFence from './rules/unclosed-fence';

export const CURSOR: Tool<'cursor'> = {
  id: 'cursor',
  name: 'Cursor',
  effects,
  conventionFolders: ['.cursor'],
  afterEdit: AFTER_EDIT,
  firstAgent: markdownAgent('.cursor/agents'),
  signs: ['.cursor/', '.cursorrules'],
  files: [...FILES, ...PLUGIN_FILES],
  // It can also take hooks from Claude Code's settings, and only its CLI's permissions are read.
  partlyModelled: ['hooks', 'permissions'],
  decide,
  toolsFor,
  load: loadCursor,
  bridging: { file: 'AGENTS.md', keepsManualSkills: true },
  instructions: { rulesFolder: '.cursor/rules' },
  spellings: { projectFolder: /\$\{workspaceFolder\}/ },
  mayDecodeUtf16: 'always',
  nearMisses: NEAR_MISSES,
  sizeLimits: SIZE_LIMITS,
  alsoReads: ['agent-skill', 'claude-skill', 'codex-skill'],
  pluginManifest: MANIFEST,
  scopes: [pluginScope],
  rules: [
    ...HOOK_RULES,
    emptyDescription,
    unclosedFence,
    globsSyntax,
    globsUnused,
    manualOnly,
    missingFrontmatter,
    multilineDescription,
    ruleWrongType,
  ],
};

import type { Tool } from '@agentlint/harness';
import { decide, toolsFor } from './permissions/decide';
import { effects } from './effects';
import { markdownAgent } from '@agentlint/harness/markdown/first-agent';
import { AFTER_EDIT } from './after-edit';
import { FILES } from './files';
import { NEAR_MISSES } from './near-misses';
import { SIZE_LIMITS } from './size-limits';
import { claudeSkillListing } from './skill-listing';
import { MANIFEST } from './plugins/manifests';
import { pluginScope } from './plugins/scope';
import { AGENT_RULES } from './rules/agents';
import { HOOK_RULES } from './rules/hooks';
import { PERMISSION_RULES } from './rules/permissions';
import { PLUGINS_RULES } from './rules/plugins';
import reservedName from './rules/reserved-name';
import { SETTINGS_RULES } from './rules/settings';
import { IMPORTS } from './imports';
import { loadClaude } from './load';
import { hiddenAgentsMd, withoutFallback } from './unseen';
import argumentIndex from './rules/argument-index';
import shadowedBySkill from './rules/shadowed-by-skill';
import reservedFolder from './rules/reserved-folder';
import unseenByClaude from './rules/unseen-by-claude';
import deadExclude from './rules/dead-exclude';
import importAlwaysLoads from './rules/import-always-loads';
import missingHeading from './rules/missing-heading';
import instructionsTooLong from './rules/instructions-too-long';

export const CLAUDE: Tool<'claude'> = {
  id: 'claude',
  name: 'Claude Code',
  effects,
  npmPackage: '@anthropic-ai/claude-code',
  conventionFolders: ['.claude'],
  pathVariables: { CLAUDE_SKILL_DIR: 'skill', CLAUDE_PLUGIN_ROOT: 'plugin', CLAUDE_PROJECT_DIR: 'project' },
  afterEdit: AFTER_EDIT,
  firstAgent: markdownAgent('.claude/agents'),
  signs: ['CLAUDE.md', '.claude/'],
  files: FILES,
  // Settings, and so hooks and permissions, come from the starting folder alone.
  search: { above: ['claude-skill', 'claude-agent', 'claude-mcp'], nearestWins: ['agents', 'servers'] },
  supportFiles: [
    {
      id: 'plugin-script',
      scope: 'plugin',
      syntax: 'script',
      patterns: ['skills/**/*.sh', 'hooks/**/*.sh', 'scripts/**/*.sh'],
    },
  ],
  pluginManifest: MANIFEST,
  decide,
  toolsFor,
  load: loadClaude,
  bridging: {
    file: 'CLAUDE.md',
    importMark: '@',
    importNeedsApproval: true,
    grantingFields: ['allowed-tools', 'hooks'],
    inlineCommand: /(?<![\w$])!`|```!/,
    keepsManualSkills: true,
  },
  skillListing: claudeSkillListing,
  instructions: { missesShared: withoutFallback, hidesShared: hiddenAgentsMd },
  imports: IMPORTS,
  spellings: {
    projectFolder: /\$\{CLAUDE_PROJECT_DIR(?::-\.)?\}|\$CLAUDE_PROJECT_DIR\b/,
    skillFolder: /\$\{CLAUDE_SKILL_DIR\}\//,
  },
  nearMisses: NEAR_MISSES,
  loaders: ['CLAUDE.md'],
  sizeLimits: SIZE_LIMITS,
  scopes: [pluginScope],
  rules: [
    ...AGENT_RULES,
    ...HOOK_RULES,
    ...PERMISSION_RULES,
    ...PLUGINS_RULES,
    ...SETTINGS_RULES,
    reservedName,
    argumentIndex,
    shadowedBySkill,
    reservedFolder,
    unseenByClaude,
    deadExclude,
    importAlwaysLoads,
    missingHeading,
    instructionsTooLong,
  ],
};

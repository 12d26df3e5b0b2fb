import type { Tool } from '@agentlint/harness';
import { markdownAgent } from '@agentlint/harness/markdown/first-agent';
import { AFTER_EDIT } from './after-edit';
import { CLI_MCP } from './cli-mcp';
import { decide, toolsFor } from './decide';
import { effects } from './effects';
import { FILES } from './files';
import { LSP_FILE } from './lsp';
import { IMPORTS } from './imports';
import { loadCopilot } from './load';
import inputVariable from './rules/input-variable';
import { NEAR_MISSES } from './near-misses';
import { SKILL_LISTING } from './skill-listing';
import agentTooLong from './rules/agent-too-long';
import shadowedServers from './rules/shadowed-servers';
import topLevelGlob from './rules/top-level-glob';

export const COPILOT: Tool<'copilot'> = {
  id: 'copilot',
  name: 'Copilot',
  effects,
  npmPackage: '@github/copilot',
  conventionFolders: ['.github', '.vscode'],
  afterEdit: AFTER_EDIT,
  firstAgent: markdownAgent('.github/agents', '.agent.md'),
  signs: [
    '.github/copilot-instructions.md',
    '.github/instructions/',
    '.github/agents/',
    '.github/prompts/',
    '.github/skills/',
    '.github/copilot/settings.json',
    '.github/mcp.json',
    '.github/lsp.json',
    '.github/hooks/',
  ],
  // Teams keep git's hooks there too.
  notSigns: /(?:^|\/)\.github\/hooks\/.*(?<!\.json)$/,
  files: [...FILES, LSP_FILE],
  // VS Code's settings can approve calls too.
  partlyModelled: ['permissions'],
  decide,
  toolsFor,
  load: loadCopilot,
  bridging: { file: 'AGENTS.md', grantingFields: ['allowed-tools'], keepsManualSkills: true },
  skillListing: () => SKILL_LISTING,
  imports: IMPORTS,
  spellings: { projectFolder: /\$\{workspace(?:Folder|Root)\}/, otherNames: /github copilot|vscode/ },
  supportFolders: ['.github/skills', '.github/hooks'],
  mayDecodeUtf16: 'always',
  nearMisses: NEAR_MISSES,
  alsoReads: ['agent-skill', 'claude-skill', 'claude-mcp'],
  mcpOfOthers: CLI_MCP,
  unlintedPluginFolders: ['.plugin', '.github/plugin'],
  rules: [inputVariable, agentTooLong, shadowedServers, topLevelGlob],
};

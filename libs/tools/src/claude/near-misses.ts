import { childOf } from '@agentlint/engine';
import { isPluginOfAnother } from '@agentlint/harness/plugin-folders';
import { intendedExists, loadedByAnother } from '@agentlint/harness/layout/excuses';
import {
  extension,
  fileName,
  intoPlural,
  outOfFolder,
  type Excuse,
  type NearMiss,
} from '@agentlint/harness/layout/near-misses';

const HOOKS_HELP = "Put the hooks under the 'hooks' key of .claude/settings.json.";
const LSP_HELP = 'Language servers load only from a plugin: put .lsp.json beside a .claude-plugin/plugin.json.';

/** Other tools and their plugins read these names, and a server's own repository often holds a sample. */
const notForClaude: Excuse = ({ file, workspace }) => {
  const has = (name: string): boolean => workspace.status(childOf(file.folder, name)) === 'folder';
  const isClaudes =
    /"(?:mcpServers|hooks)"/.test(file.text) &&
    (has('.claude') || has('.claude-plugin') || workspace.hasFile(file.folder, 'CLAUDE.md'));
  return (
    !isClaudes || isPluginOfAnother('claude', file.folder, workspace) || workspace.hasFile(file.folder, 'plugin.json')
  );
};

// prettier-ignore
export const NEAR_MISSES: readonly NearMiss[] = [
  { kind: 'misnamed-instructions', slip: 'name', patterns: ['claude.md', 'Claude.md', 'CLAUDE.MD', '.claude.md'], move: fileName('CLAUDE.md'), unless: [intendedExists, loadedByAnother] },
  { kind: 'misnamed-instructions', slip: 'name', patterns: ['claude.local.md', 'CLAUDE.LOCAL.md', 'CLAUDE-local.md'], move: fileName('CLAUDE.local.md'), unless: [intendedExists, loadedByAnother] },
  { kind: 'misnamed-instructions', slip: 'name', patterns: ['mcp.json'], move: fileName('.mcp.json'), unless: [intendedExists, notForClaude] },
  { kind: 'misplaced-component', slip: 'name', patterns: ['.claude/{claude,Claude}.md'], move: fileName('CLAUDE.md'), unless: [intendedExists] },
  { kind: 'claude-md', slip: 'place', patterns: ['.claude/CLAUDE.local.md'], move: outOfFolder('CLAUDE.local.md') },
  { kind: 'misplaced-config', slip: 'place', patterns: ['.claude/.mcp.json'], move: outOfFolder('.mcp.json'), severity: 'error' },
  { kind: 'misplaced-config', slip: 'place', patterns: ['.claude/mcp.json'], move: outOfFolder('.mcp.json') },
  { kind: 'misplaced-config', slip: 'place', patterns: ['.claude/hooks.json', '.claude/hooks/hooks.json'], help: HOOKS_HELP, severity: 'error' },
  { kind: 'misplaced-config', slip: 'extension', patterns: ['.claude/settings{,.local}.{jsonc,json5,yaml,yml,toml}'], move: extension('.json'), unless: [intendedExists] },
  { kind: 'misplaced-config', slip: 'name', patterns: ['.claude/{setting,Settings}.json'], move: fileName('settings.json') },
  { kind: 'misplaced-config', slip: 'name', patterns: ['.claude/{settings-local,settings_local,local.settings}.json'], move: fileName('settings.local.json') },
  { kind: 'misplaced-config', slip: 'place', patterns: ['.claude/marketplace.json'], move: outOfFolder('.claude-plugin/marketplace.json'), unless: [intendedExists] },
  { kind: 'misplaced-config', slip: 'place', patterns: ['.claude-plugin/{.mcp.json,.lsp.json,hooks/hooks.json}'], move: [/\.claude-plugin\//, ''], severity: 'error' },
  { kind: 'misplaced-config', slip: 'place', patterns: ['.claude-plugin/hooks.json'], move: outOfFolder('hooks/hooks.json'), severity: 'error' },
  { kind: 'claude-lsp', slip: 'place', patterns: ['.claude/lsp.json'], help: LSP_HELP },
  { kind: 'project-lsp', slip: 'place', patterns: ['.lsp.json'], help: LSP_HELP },
  { kind: 'misplaced-component', slip: 'place', patterns: ['.claude/skills/SKILL.md'], move: fileName('NAME/SKILL.md') },
  { kind: 'misplaced-component', slip: 'extension', patterns: ['.claude/rules/**/*.mdc'], move: extension('.md'), unless: [intendedExists], severity: 'error' },
  { kind: 'misplaced-component', slip: 'extension', patterns: ['.claude/{agents,commands}/*.{mdc,markdown,toml}', '.claude/agents/*.{yaml,yml,txt}'], move: extension('.md'), unless: [intendedExists] },
  { kind: 'misplaced-component', slip: 'place', patterns: ['.claude/{agent,command,rule,output-style}/**/*.md'], move: intoPlural('claude'), unless: [intendedExists] },
  { kind: 'misplaced-component', slip: 'place', patterns: ['.claude/{subagents,sub-agents}/**/*.md'], move: [/\.claude\/[^/]+\//, '.claude/agents/'], unless: [intendedExists] },
  { kind: 'misplaced-component', slip: 'place', patterns: ['.claude-plugin/{agents,commands,output-styles}/**/*.md', '.claude-plugin/skills/*/SKILL.md'], move: [/\.claude-plugin\//, ''], severity: 'error' },
  { kind: 'misplaced-plugin-component', slip: 'place', patterns: ['hooks.json'], move: fileName('hooks/hooks.json'), unless: [intendedExists, notForClaude] },
];

import { type KindsByTool, type ToolFile } from '@agentlint/harness';
import {
  CLAUDE_AGENT,
  CLAUDE_COMMAND,
  CLAUDE_OUTPUT_STYLE,
  CLAUDE_RULE,
  CLAUDE_SKILL,
  frontmatterIn,
  PLUGIN_AGENT,
  PLUGIN_OUTPUT_STYLE,
  PLUGIN_SKILL,
} from './components';
import { AGENT_HOOK_FAULTS, CLAUDE_HOOKS, HOOK_FAULTS, PLUGIN_HOOK_FAULTS, SETTINGS_HOOK_FAULTS } from './hooks';
import { AGENT_MCP, MANIFEST_MCP, MARKETPLACE_MCP, PLUGIN_MCP, PROJECT_MCP } from './mcp';
import { PERMISSION_CHECKS } from './permissions/checks';
import { MANIFEST_HOOKS, MARKETPLACE_HOOKS, PLUGIN_HOOKS, PLUGIN_HOOKS_FILE } from './plugins/hooks';
import { MARK_BREAKS, MARK_HID_HEADER, UNREADABLE_MANIFEST } from './parsing';
import { LSP_FORMAT, MANIFEST_FORMAT, MARKETPLACE_FORMAT, MONITORS_FORMAT } from './plugins/formats';
import { CLAUDE_SETTINGS } from './settings';
import { PATHS } from './scoping';
import { grantsIn } from './grants';
import { settingsLosses } from './settings-losses';

declare module '@agentlint/harness/tool' {
  interface KindsByTool {
    claude:
      | 'claude-md'
      | 'claude-rule'
      | 'claude-agent'
      | 'claude-skill'
      | 'claude-command'
      | 'claude-output-style'
      | 'claude-settings'
      | 'claude-lsp'
      | 'plugin-marketplace'
      | 'plugin-manifest'
      | 'plugin-agent'
      | 'plugin-skill'
      | 'plugin-command'
      | 'plugin-output-style'
      | 'plugin-hooks'
      | 'plugin-mcp'
      | 'plugin-lsp'
      | 'plugin-settings'
      | 'plugin-monitors'
      | 'claude-hook-script'
      | 'claude-mcp'
      | 'project-lsp';
  }
}

export const FILES: readonly ToolFile<KindsByTool['claude']>[] = [
  {
    id: 'claude-md',
    role: 'instructions',
    imports: 'expanded',
    // A missing heading is reported instead.
    prose: { whenEmpty: 'off' },
    precedence: 'by-name',
    syntax: 'markdown',
    patterns: ['.claude/CLAUDE.md', 'CLAUDE.md', 'CLAUDE.local.md'],
    personal: ['CLAUDE.local.md'],
  },
  {
    id: 'claude-rule',
    role: 'rule',
    scoping: PATHS,
    imports: 'expanded',
    prose: { whenEmpty: 'warning' },
    precedence: 'claimed',
    syntax: 'markdown',
    frontmatter: 'claude',
    frontmatterIn,
    patterns: ['.claude/rules/**/*.md'],
    component: CLAUDE_RULE,
  },
  {
    id: 'claude-agent',
    role: 'agent',
    precedence: 'claimed',
    syntax: 'markdown',
    frontmatter: 'claude',
    frontmatterIn,
    patterns: ['.claude/agents/**/*.md'],
    component: CLAUDE_AGENT,
    hooks: CLAUDE_HOOKS,
    mcp: AGENT_MCP,
    ...PERMISSION_CHECKS,
    onFault: { ...AGENT_HOOK_FAULTS, ...MARK_HID_HEADER },
  },
  {
    id: 'claude-skill',
    role: 'skill',
    scoping: PATHS,
    precedence: 'claimed',
    syntax: 'markdown',
    frontmatter: 'claude',
    frontmatterIn,
    patterns: ['.claude/skills/*/SKILL.md'],
    component: CLAUDE_SKILL,
    hooks: CLAUDE_HOOKS,
    ...PERMISSION_CHECKS,
    onFault: { ...HOOK_FAULTS, ...MARK_HID_HEADER },
  },
  {
    id: 'claude-command',
    role: 'command',
    prose: { placeholder: '$ARGUMENTS' },
    precedence: 'claimed',
    syntax: 'markdown',
    frontmatter: 'claude',
    frontmatterIn,
    patterns: ['.claude/commands/**/*.md'],
    component: CLAUDE_COMMAND,
    hooks: CLAUDE_HOOKS,
    ...PERMISSION_CHECKS,
    onFault: HOOK_FAULTS,
  },
  {
    id: 'claude-output-style',
    role: 'style',
    precedence: 'claimed',
    syntax: 'markdown',
    frontmatter: 'claude',
    frontmatterIn,
    patterns: ['.claude/output-styles/**/*.md'],
    component: CLAUDE_OUTPUT_STYLE,
  },
  {
    id: 'claude-settings',
    role: 'config',
    permissionsIn: grantsIn,
    lossesIn: settingsLosses,
    switches: { allHooks: { setting: 'disableAllHooks', offWhen: true }, servers: 'disabledMcpjsonServers' },
    precedence: 'claimed',
    syntax: 'json',
    patterns: ['.claude/settings.json', '.claude/settings.local.json'],
    personal: ['settings.local.json'],
    decodesUtf16: true,
    hooks: CLAUDE_HOOKS,
    settings: CLAUDE_SETTINGS,
    ...PERMISSION_CHECKS,
    onFault: SETTINGS_HOOK_FAULTS,
  },
  {
    id: 'claude-lsp',
    role: 'config',
    plugin: LSP_FORMAT,
    startsPrograms: true,
    precedence: 'claimed',
    syntax: 'json',
    patterns: ['.claude/lsp.json'],
  },
  {
    id: 'plugin-marketplace',
    role: 'config',
    plugin: MARKETPLACE_FORMAT,
    startsPrograms: true,
    isCatalog: true,
    precedence: 'claimed',
    syntax: 'json',
    patterns: ['.claude-plugin/marketplace.json'],
    hooks: MARKETPLACE_HOOKS,
    mcp: MARKETPLACE_MCP,
    onFault: PLUGIN_HOOK_FAULTS,
  },
  {
    id: 'plugin-manifest',
    role: 'config',
    plugin: MANIFEST_FORMAT,
    precedence: 'claimed',
    scope: 'plugin',
    syntax: 'json',
    patterns: ['.claude-plugin/plugin.json', 'plugin.json'],
    hooks: MANIFEST_HOOKS,
    mcp: MANIFEST_MCP,
    onFault: { ...PLUGIN_HOOK_FAULTS, ...UNREADABLE_MANIFEST },
  },
  {
    id: 'plugin-agent',
    role: 'agent',
    precedence: 'claimed',
    scope: 'plugin',
    syntax: 'markdown',
    frontmatter: 'claude',
    frontmatterIn,
    patterns: ['agents/**/*.md'],
    component: PLUGIN_AGENT,
    ...PERMISSION_CHECKS,
  },
  {
    id: 'plugin-skill',
    role: 'skill',
    precedence: 'claimed',
    scope: 'plugin',
    syntax: 'markdown',
    frontmatter: 'claude',
    frontmatterIn,
    patterns: ['skills/*/SKILL.md', 'SKILL.md'],
    component: PLUGIN_SKILL,
    hooks: PLUGIN_HOOKS,
    ...PERMISSION_CHECKS,
    onFault: HOOK_FAULTS,
  },
  {
    id: 'plugin-command',
    role: 'command',
    prose: { placeholder: '$ARGUMENTS' },
    precedence: 'claimed',
    scope: 'plugin',
    syntax: 'markdown',
    frontmatter: 'claude',
    frontmatterIn,
    patterns: ['commands/**/*.md'],
    component: CLAUDE_COMMAND,
    hooks: PLUGIN_HOOKS,
    ...PERMISSION_CHECKS,
    onFault: HOOK_FAULTS,
  },
  {
    id: 'plugin-output-style',
    role: 'style',
    precedence: 'claimed',
    scope: 'plugin',
    syntax: 'markdown',
    frontmatter: 'claude',
    frontmatterIn,
    patterns: ['output-styles/**/*.md'],
    component: PLUGIN_OUTPUT_STYLE,
  },
  {
    id: 'plugin-hooks',
    role: 'config',
    precedence: 'claimed',
    scope: 'plugin',
    syntax: 'json',
    patterns: ['hooks/hooks.json'],
    hooks: PLUGIN_HOOKS_FILE,
    onFault: { ...PLUGIN_HOOK_FAULTS, ...MARK_BREAKS },
  },
  {
    id: 'plugin-mcp',
    role: 'config',
    precedence: 'claimed',
    scope: 'plugin',
    syntax: 'json',
    patterns: ['.mcp.json'],
    mcp: PLUGIN_MCP,
    onFault: MARK_BREAKS,
  },
  {
    id: 'plugin-lsp',
    role: 'config',
    plugin: LSP_FORMAT,
    startsPrograms: true,
    precedence: 'claimed',
    scope: 'plugin',
    syntax: 'json',
    patterns: ['.lsp.json'],
  },
  {
    id: 'plugin-settings',
    role: 'config',
    precedence: 'claimed',
    scope: 'plugin',
    syntax: 'json',
    patterns: ['settings.json'],
  },
  {
    id: 'plugin-monitors',
    role: 'config',
    plugin: MONITORS_FORMAT,
    startsPrograms: true,
    precedence: 'claimed',
    scope: 'plugin',
    syntax: 'json',
    patterns: ['monitors/monitors.json'],
    holdsList: true,
  },
  {
    id: 'claude-hook-script',
    role: 'script',
    syntax: 'script',
    patterns: ['.claude/hooks/**/*'],
  },
  {
    id: 'claude-mcp',
    role: 'config',
    syntax: 'json',
    patterns: ['.mcp.json'],
    mcp: PROJECT_MCP,
  },
  {
    id: 'project-lsp',
    role: 'config',
    plugin: LSP_FORMAT,
    startsPrograms: true,
    syntax: 'json',
    patterns: ['.lsp.json'],
  },
];

import type { KindsByTool, ToolFile } from '@agentlint/harness';
import { CURSOR_HOOKS, HOOK_FAULTS } from './hooks';
import { valueAt, type Node } from '@agentlint/syntax';
import { CLI_FILE } from './permissions';
import { CURSOR_MCP } from './mcp';
import { CURSOR_AGENT, CURSOR_RULE, CURSOR_SKILL } from './components';
import type { PluginKind } from './plugins/files';

declare module '@agentlint/harness/tool' {
  interface KindsByTool {
    cursor:
      | 'cursor-rule'
      | 'cursorrules'
      | 'cursor-mcp'
      | 'cursor-hooks'
      | 'cursor-cli'
      | 'cursor-skill'
      | 'cursor-command'
      | 'cursor-agent'
      | PluginKind;
  }
}

export const FILES: readonly ToolFile<KindsByTool['cursor']>[] = [
  {
    id: 'cursor-rule',
    role: 'rule',
    scoping: { key: 'globs', applies: (fields) => !isAlwaysApplied(fields) },
    syntax: 'markdown',
    frontmatter: 'cursor',
    patterns: ['.cursor/rules/**/*.mdc', '.cursor/rules/**/*.md'],
    component: CURSOR_RULE,
  },
  {
    id: 'cursorrules',
    role: 'instructions',
    prose: { successor: 'an .mdc file in .cursor/rules' },
    syntax: 'markdown',
    patterns: ['.cursorrules'],
  },
  {
    id: 'cursor-mcp',
    role: 'config',
    syntax: 'jsonc',
    patterns: ['.cursor/mcp.json'],
    mcp: CURSOR_MCP,
  },
  {
    id: 'cursor-hooks',
    role: 'config',
    syntax: 'json-comments',
    patterns: ['.cursor/hooks.json'],
    hooks: CURSOR_HOOKS,
    onFault: HOOK_FAULTS,
  },
  CLI_FILE,
  {
    id: 'cursor-skill',
    role: 'skill',
    scoping: { key: 'paths' },
    syntax: 'markdown',
    frontmatter: 'claude',
    patterns: ['.cursor/skills/**/SKILL.md'],
    component: CURSOR_SKILL,
  },
  {
    id: 'cursor-command',
    role: 'command',
    syntax: 'markdown',
    patterns: ['.cursor/commands/**/*.md'],
  },
  {
    id: 'cursor-agent',
    role: 'agent',
    syntax: 'markdown',
    frontmatter: 'claude',
    patterns: ['.cursor/agents/**/*.md'],
    component: CURSOR_AGENT,
  },
];

function isAlwaysApplied(fields: Node | undefined): boolean {
  const value = valueAt(fields, 'alwaysApply');
  return value?.type === 'boolean' && value.value;
}

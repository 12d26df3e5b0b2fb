import type { KindsByTool, ToolFile } from '@agentlint/harness';
import { ROO_COMMAND, ROO_SKILL } from './components';
import { ROO_MCP } from './mcp';

declare module '@agentlint/harness/tool' {
  interface KindsByTool {
    roo: 'roo-rule' | 'roorules' | 'roo-skill' | 'roo-command' | 'roo-mcp';
  }
}

// A folder with a suffix, such as `rules-architect`, holds the files of one mode.
export const FILES: readonly ToolFile<KindsByTool['roo']>[] = [
  {
    id: 'roo-rule',
    role: 'rule',
    syntax: 'markdown',
    patterns: ['.roo/rules/**/*.{md,txt}', '.roo/rules-*/**/*.{md,txt}'],
  },
  {
    id: 'roorules',
    role: 'instructions',
    syntax: 'markdown',
    patterns: ['.roorules'],
  },
  {
    id: 'roo-skill',
    role: 'skill',
    syntax: 'markdown',
    frontmatter: 'strict',
    patterns: ['.roo/skills/*/SKILL.md', '.roo/skills-*/*/SKILL.md'],
    component: ROO_SKILL,
  },
  {
    id: 'roo-command',
    role: 'command',
    syntax: 'markdown',
    frontmatter: 'strict',
    patterns: ['.roo/commands/*.md'],
    component: ROO_COMMAND,
  },
  {
    id: 'roo-mcp',
    role: 'config',
    syntax: 'json',
    patterns: ['.roo/mcp.json'],
    mcp: ROO_MCP,
  },
];

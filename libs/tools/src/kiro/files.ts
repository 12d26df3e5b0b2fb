import type { KindsByTool, ToolFile } from '@agentlint/harness';
import { KIRO_RULE } from './components';
import { AGENT_HOOKS, HOOK_FILES } from './hooks';
import { KIRO_MCP } from './mcp';
import { FILE_MATCH } from './scoping';

declare module '@agentlint/harness/tool' {
  interface KindsByTool {
    kiro: 'kiro-steering' | 'kiro-agent' | 'kiro-hooks' | 'kiro-legacy-hook' | 'kiro-mcp';
  }
}

export const FILES: readonly ToolFile<KindsByTool['kiro']>[] = [
  {
    id: 'kiro-steering',
    role: 'rule',
    scoping: FILE_MATCH,
    syntax: 'markdown',
    frontmatter: 'claude',
    patterns: ['.kiro/steering/**/*.md'],
    component: KIRO_RULE,
  },
  {
    id: 'kiro-agent',
    role: 'agent',
    syntax: 'jsonc',
    patterns: ['.kiro/agents/*.json'],
    hooks: AGENT_HOOKS,
    mcp: KIRO_MCP,
  },
  ...HOOK_FILES,
  { id: 'kiro-mcp', role: 'config', syntax: 'jsonc', patterns: ['.kiro/settings/mcp.json'], mcp: KIRO_MCP },
];

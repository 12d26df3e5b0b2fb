import type { KindsByTool, ToolFile } from '@agentlint/harness';
import { CLINE_AGENT, CLINE_RULE } from './components';

declare module '@agentlint/harness/tool' {
  interface KindsByTool {
    cline: 'cline-rule' | 'cline-agent';
  }
}

export const FILES: readonly ToolFile<KindsByTool['cline']>[] = [
  {
    id: 'cline-rule',
    role: 'rule',
    scoping: { key: 'paths' },
    syntax: 'markdown',
    frontmatter: 'claude',
    patterns: ['.clinerules', '.clinerules/**/*.{md,txt}', '.cline/rules/**/*.{md,txt}'],
    component: CLINE_RULE,
  },
  {
    id: 'cline-agent',
    role: 'agent',
    // Whatever its extension says, it is frontmatter and a prompt.
    syntax: 'markdown',
    frontmatter: 'strict',
    patterns: ['.cline/agents/*.{yaml,yml}'],
    component: CLINE_AGENT,
  },
];

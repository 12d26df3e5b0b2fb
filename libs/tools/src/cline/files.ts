import type { KindsByTool, ToolFile } from '@agentlint/harness';
import { CLINE_RULE } from './components';

declare module '@agentlint/harness/tool' {
  interface KindsByTool {
    cline: 'cline-rule';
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
];

import type { KindsByTool, ToolFile } from '@agentlint/harness';
import { WINDSURF_RULE } from '@agentlint/harness/markdown/others';

declare module '@agentlint/harness/tool' {
  interface KindsByTool {
    windsurf: 'windsurf-rule' | 'windsurfrules';
  }
}

export const FILES: readonly ToolFile<KindsByTool['windsurf']>[] = [
  {
    id: 'windsurf-rule',
    role: 'rule',
    syntax: 'markdown',
    frontmatter: 'cursor',
    patterns: ['.windsurf/rules/**/*.md', '.devin/rules/**/*.md'],
    component: WINDSURF_RULE,
  },
  {
    id: 'windsurfrules',
    role: 'instructions',
    syntax: 'markdown',
    patterns: ['.windsurfrules'],
  },
];

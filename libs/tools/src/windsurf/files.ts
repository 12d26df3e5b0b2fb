import type { KindsByTool, ToolFile } from '@agentlint/harness';
import { WINDSURF_RULE, WINDSURF_WORKFLOW } from './components';
import { stringAt } from '@agentlint/syntax';

declare module '@agentlint/harness/tool' {
  interface KindsByTool {
    windsurf: 'windsurf-rule' | 'windsurf-workflow' | 'windsurfrules';
  }
}

export const FILES: readonly ToolFile<KindsByTool['windsurf']>[] = [
  {
    id: 'windsurf-rule',
    role: 'rule',
    scoping: { key: 'globs', applies: (fields) => stringAt(fields, 'trigger')?.value === 'glob' },
    syntax: 'markdown',
    frontmatter: 'cursor',
    patterns: ['.windsurf/rules/**/*.md', '.devin/rules/**/*.md'],
    component: WINDSURF_RULE,
  },
  {
    id: 'windsurf-workflow',
    role: 'command',
    syntax: 'markdown',
    frontmatter: 'claude',
    patterns: ['.windsurf/workflows/**/*.md', '.devin/workflows/**/*.md'],
    component: WINDSURF_WORKFLOW,
  },
  {
    id: 'windsurfrules',
    role: 'instructions',
    prose: { successor: 'a file in .windsurf/rules' },
    syntax: 'markdown',
    patterns: ['.windsurfrules'],
  },
];

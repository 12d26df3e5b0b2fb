import type { ExampleTree } from '@agentlint/engine';
import { withHeader } from '@agentlint/harness/markdown/examples';

export const scopedTo = (pattern: string): ExampleTree =>
  withHeader('.claude/rules/style.md', `paths: "${pattern}"`, { 'src/app.ts': 'export {};\n' });

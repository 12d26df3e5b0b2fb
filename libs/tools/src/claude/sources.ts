import type { Source } from '@agentlint/engine';
import { page } from '@agentlint/harness/sources';

export const claudeDocs = (path: string): Source =>
  page(`Claude Code docs, ${path}`, `https://code.claude.com/docs/en/${path}`);

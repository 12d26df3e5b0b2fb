import type { Source } from '@agentlint/engine';
import { page } from '@agentlint/harness/sources';

export const codexDocs = (path: string): Source =>
  page(`Codex docs, ${path}`, `https://developers.openai.com/codex/${path}`);

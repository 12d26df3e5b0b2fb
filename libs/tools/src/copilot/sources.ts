import type { Source } from '@agentlint/engine';
import { page } from '@agentlint/harness/sources';

export const vscodeDocs = (path: string): Source =>
  page(`VS Code docs, ${path}`, `https://github.com/microsoft/vscode-docs/blob/main/docs/${path}`);

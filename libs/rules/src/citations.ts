import type { Source } from '@agentlint/engine';
import { packaged, page } from '@agentlint/harness/sources';

// A shared rule cites the vendor that documents its fault best. What it costs in each tool has a source in that tool's folder.

export const claudeDocs = (path: string): Source =>
  page(`Claude Code docs, ${path}`, `https://code.claude.com/docs/en/${path}`);
export const codexDocs = (path: string): Source =>
  page(`Codex docs, ${path}`, `https://developers.openai.com/codex/${path}`);
export const cursorDocs = (path: string): Source => page(`Cursor docs, ${path}`, `https://cursor.com/docs/${path}`);
export const vscodeDocs = (path: string): Source =>
  page(`VS Code docs, ${path}`, `https://github.com/microsoft/vscode-docs/blob/main/docs/${path}`);

export const geminiPackage = packaged('@google/gemini-cli 0.72.0');
export const opencodePackage = packaged('OpenCode 1.19.6');
export const piPackage = packaged('@earendil-works/pi-coding-agent 1.10.0');

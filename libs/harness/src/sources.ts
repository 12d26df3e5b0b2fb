import type { Source } from '@agentlint/engine';

/** The day on which the vendor facts in this library were last compared with their sources. */
const CHECKED = '2026-12-25';

export const page = (title: string, url: string): Source => ({ title, url, checked: CHECKED });

export const claudeDocs = (path: string): Source =>
  page(`Claude Code docs, ${path}`, `https://code.claude.com/docs/en/${path}`);
export const codexDocs = (path: string): Source =>
  page(`Codex docs, ${path}`, `https://developers.openai.com/codex/${path}`);
export const cursorDocs = (path: string): Source => page(`Cursor docs, ${path}`, `https://cursor.com/docs/${path}`);
export const vscodeDocs = (path: string): Source =>
  page(`VS Code docs, ${path}`, `https://github.com/microsoft/vscode-docs/blob/main/docs/${path}`);

/** A file of a published package, where the package itself is the source. */
export const packaged =
  (release: string) =>
  (file: string): Source => ({ title: `${release}, ${file}`, checked: CHECKED });

export const geminiPackage = packaged('@google/gemini-cli 0.72.0');
export const opencodePackage = packaged('OpenCode 1.19.6');
export const piPackage = packaged('@earendil-works/pi-coding-agent 1.10.0');

export const AGENT_SKILLS_SPECIFICATION = page(
  'Agent Skills specification',
  'https://github.com/agentskills/agentskills/blob/69ef37e/docs/specification.mdx',
);
export const WINDSURF_RULES = page('Windsurf docs, rules', 'https://docs.windsurf.com/windsurf/cascade/memories');
export const CLINE_RULES = page('Cline docs, rules', 'https://docs.cline.bot/customization/cline-rules');
export const KIRO_STEERING = page('Kiro docs, steering', 'https://kiro.dev/docs/steering/');

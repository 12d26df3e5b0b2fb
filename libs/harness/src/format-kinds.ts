import type { FileKind } from '@agentlint/engine';

// Files beside the harness files that `agentlint format` covers and no rule reads.

// prettier-ignore
const TOOL_FOLDERS = [
  '.claude', '.agents', '.codex', '.cursor', '.gemini', '.opencode', '.pi', '.windsurf', '.devin', '.cline', '.kiro',
  '.github/skills', '.github/hooks',
];

const below = (folders: readonly string[], name: string): string[] => folders.map((folder) => `${folder}/**/${name}`);

export const SUPPORT_YAML = 'support-yaml';

/** They go before the table's rows, where everything in `.claude/hooks` is a script. */
export const FORMAT_KINDS: readonly FileKind[] = [
  { id: SUPPORT_YAML, syntax: 'text', patterns: below(TOOL_FOLDERS, '*.{yaml,yml}') },
  { id: 'support-script', syntax: 'script', patterns: below(TOOL_FOLDERS, '*.sh') },
  { id: 'plugin-script', scope: 'plugin', syntax: 'script', patterns: below(['skills', 'hooks', 'scripts'], '*.sh') },
];

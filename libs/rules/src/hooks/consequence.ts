import type { Severity, SourceFile } from '@agentlint/engine';
import { toolNameOf } from '@agentlint/harness';

/** What the tool does with a hook that its schema rejects. */
export function rejectionOf(file: SourceFile): string {
  const tool = toolNameOf(file);
  if (file.kind === 'claude-settings' || file.kind === 'cursor-hooks') return `${tool} rejects the whole file`;
  return `${tool} does not load the hook`;
}

/** Gemini CLI only warns of a wrong type, and the form of hooks in Codex's config.toml is unconfirmed. */
export function rejectionSeverity(file: SourceFile): Severity {
  return file.kind === 'gemini-settings' || file.kind === 'codex-config' ? 'warning' : 'error';
}

import type { SourceFile } from '@agentlint/engine';
import { SUPPORT_YAML } from '@agentlint/harness/format-kinds';

export type Language = 'markdown' | 'json' | 'yaml' | 'shell';

/** The shells that ShellCheck knows. */
const SHELL_SHEBANG = /^#!.*\b(?:ba|da|k)?sh\b/;

/** Undefined for what no tier handles: TOML, other scripts, and plain text such as `.cursorrules`. */
export function languageOf({ kind, syntax, name, text }: SourceFile): Language | undefined {
  if (kind === SUPPORT_YAML || syntax === 'yaml') return 'yaml';
  if (syntax === 'markdown') return /\.mdc?$/.test(name) ? 'markdown' : undefined;
  if (syntax.startsWith('json')) return 'json';
  const isShell = text.startsWith('#!') ? SHELL_SHEBANG.test(text) : name.endsWith('.sh');
  return syntax === 'script' && isShell ? 'shell' : undefined;
}

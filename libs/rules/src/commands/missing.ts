import type { SourceFile } from '@agentlint/engine';
import { headerOf, isReadme } from '@agentlint/harness/markdown/header';
import { lacks } from '../frontmatter/missing-keys';

export const CLAUDE_COMMAND_KINDS = ['claude-command', 'plugin-command'];
export const COMMAND = '.claude/commands/ship.md';

/** A command needs no frontmatter, so one without any simply lacks each key. */
export function commandLacks(file: SourceFile, key: string): boolean {
  return headerOf(file).state === 'absent' ? !isReadme(file) : lacks(file, key);
}

import type { SourceFile } from '@agentlint/engine';
import { toolName } from '@agentlint/platforms';

/** The program that reads this file's servers. */
export function readerOf(file: SourceFile): string {
  return file.kind === 'vscode-mcp' ? 'VS Code' : toolName(file.platform);
}

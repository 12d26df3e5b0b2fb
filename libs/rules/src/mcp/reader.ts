import type { SourceFile } from '@agentlint/engine';
import { toolNameOf } from '@agentlint/harness';

/** The program that reads this file's servers. */
export function readerOf(file: SourceFile): string {
  return file.kind === 'vscode-mcp' ? 'VS Code' : toolNameOf(file);
}

import { counted } from '@agentlint/syntax';
import { plainLine } from './escape';

/** The files that fixes changed, or '' if there is none. */
export function formatWritten(files: readonly string[] = []): string {
  if (files.length === 0) return '';
  const lines = [`Changed ${counted(files.length, 'file')}:`, ...files.map((file) => `  ${file}`)];
  return lines.map((line) => `${plainLine(line)}\n`).join('');
}

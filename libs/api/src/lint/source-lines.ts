import fs from 'node:fs';
import { resolve } from 'node:path';
import { decode, Lines, maskSecrets, MAX_FILE_BYTES } from '@agentlint/syntax';

/** Reads lines for code frames, with secrets masked. Paths are from `cwd`. */
export function sourceLines(cwd: string): (file: string, line: number) => string | undefined {
  // Findings come sorted by file, so one file is enough to keep.
  let last: { readonly file: string; readonly text: string; readonly lines: Lines } | undefined;
  return (file, line) => {
    if (last?.file !== file) {
      const text = maskSecrets(textOf(resolve(cwd, file)));
      last = { file, text, lines: new Lines(text) };
    }
    if (line < 1 || line > last.lines.count) return undefined;
    const { start, end } = last.lines.rangeOfLine(line);
    return last.text.slice(start, end);
  };
}

function textOf(path: string): string {
  try {
    const stats = fs.statSync(path);
    return stats.isFile() && stats.size <= MAX_FILE_BYTES ? decode(fs.readFileSync(path)).text : '';
  } catch {
    // The finding stands without its frame.
    return '';
  }
}

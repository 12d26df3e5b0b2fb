import type { Problem, SourceFile } from '@agentlint/engine';
import type { Range } from '@agentlint/syntax';

/** Where to report something about the file as a whole. */
export function firstLineOf(file: SourceFile): Range & Pick<Problem, 'wholeFile'> {
  return { start: 0, end: /^[^\r\n]{0,200}/.exec(file.text)?.[0].length ?? 0, wholeFile: true };
}

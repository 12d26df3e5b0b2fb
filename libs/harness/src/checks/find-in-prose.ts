import type { SourceFile } from '@agentlint/engine';
import { textOf, type Range } from '@agentlint/syntax';

/** The matches of a global pattern in running text. In code a placeholder may belong to a shell or a template. */
export function findInProse(file: SourceFile, pattern: RegExp): Range[] {
  return file.markdown.blocks
    .flatMap((block) => block.inlines)
    .filter(({ type }) => type === 'text')
    .flatMap((run) =>
      [...textOf(file.text, run).matchAll(pattern)].map(({ 0: found, index }) => ({
        start: run.start + index,
        end: run.start + index + found.length,
      })),
    );
}

import type { Block, Range } from '@agentlint/syntax';

/** A comment that acts on the line below it, as `agentlint-disable-next-line` does. */
export const NEXT_LINE_COMMENT = /<!--\s*[\w-]+-next-line\b/g;

/** `##Title`, which markdownlint makes a heading. `#123`, `#fff` and `#include` are text. */
export const TIGHT_HEADING = /^(?:#{2,6}(?=\p{L})|#(?=\p{Lu}\p{Ll}))/u;

export const lineStart = (text: string, at: number): number => (at === 0 ? 0 : text.lastIndexOf('\n', at - 1) + 1);

/** The indentation, quote marks and list markers before a block's line. */
export const prefixAt = (text: string, at: number): string => text.slice(lineStart(text, at), at);

/** The prefix that keeps a further line in the same list item or quote. */
export const continued = (prefix: string): string => prefix.replace(/[^>\t]/g, ' ');

export const isNested = (block: Block): boolean => block.inList || block.quoted;

/** The body in whole lines, cut before each top-level block. Lists, quotes and tables stay in one piece. */
export function sectionsOf(body: string, blocks: readonly Block[]): Range[] {
  const starts = blocks.flatMap((block, index) => {
    const previous = blocks[index - 1];
    if (!previous) return 0;
    const together = isNested(block) ? isNested(previous) : block.type === 'cell' && previous.type === 'cell';
    if (together) return [];
    // A list may open with a marker that has its line to itself.
    const marker = block.inList ? body.slice(previous.end, block.start).search(/^[ >]*(?:[-+*]|\d+[.)])[ \t]*$/m) : -1;
    return marker < 0 ? lineStart(body, block.start) : previous.end + marker;
  });
  return starts.map((start, index) => ({ start, end: start + body.slice(start, starts[index + 1]).trimEnd().length }));
}

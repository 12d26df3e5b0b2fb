import { textOf, type Block, type Range } from '@agentlint/syntax';
import { PLACEHOLDER } from '../facts';
import { TIGHT_HEADING } from './layout';

/** Spaces that belong to something: a placeholder, a tag that is not valid HTML, an import's path, a check box. */
const UNBREAKABLE = new RegExp(`${PLACEHOLDER.source}|<[^<>]{1,200}>|\\\\ |\\[ \\]`, 'g');
/** A word that would open a block if wrapping moved it to the start of a line. */
const OPENS_BLOCK = /[-+*=_#>|<~`]|\d+[.)]/y;

/** The stretches of a paragraph or heading between the spaces that a formatter may collapse or, if it wraps, break. */
export function unbrokenRuns(body: string, block: Block, wraps: boolean): Range[] {
  const solid = new Uint8Array(block.end - block.start);
  const fill = (start: number, end: number): unknown => solid.fill(1, start - block.start, end - block.start);
  for (const { type, start, end } of block.inlines) if (type !== 'text') fill(start, end);

  return block.lines.flatMap((line) => {
    const source = textOf(body, line);
    for (const { 0: found, index } of source.matchAll(UNBREAKABLE))
      fill(line.start + index, line.start + index + found.length);
    const runs: Range[] = [];
    let start = line.start + (block.type === 'paragraph' ? (TIGHT_HEADING.exec(source)?.[0].length ?? 0) : 0);
    for (const { 0: space, index } of source.matchAll(wraps ? /[ \t]+/g : /[ \t]{2,}/g)) {
      const end = line.start + index;
      OPENS_BLOCK.lastIndex = index + space.length;
      if (solid[end - block.start] || (wraps && OPENS_BLOCK.test(source))) continue;
      runs.push({ start, end });
      start = end + space.length;
    }
    return start < line.end ? [...runs, { start, end: line.end }] : runs;
  });
}

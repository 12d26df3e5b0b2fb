import type { Range } from '../range';
import type { Frontmatter, FrontmatterDialect } from './types';

export type Fences = Pick<Frontmatter, 'opening' | 'content' | 'bodyStart' | 'cutShort'>;

const FENCE = '---';
const OPENING = /^---[ \t]*(?:\r?\n|$)/;

/** Each matches up to the end of its fence's dashes. */
const OPENINGS: Record<FrontmatterDialect, RegExp> = {
  strict: OPENING,
  claude: OPENING,
  'claude-2.1.30': OPENING,
  'claude-2.1.112': OPENING,
  'lax-indent': OPENING,
  gemini: OPENING,
  opencode: /^---[ \t]*(?:ya?ml[ \t]*)?(?:\r?\n|$)/,
  codex: /^[ \t]*---[ \t]*(?:\r?\n|$)/,
  cursor: /^\s*---[ \t]*(?:\r?\n)?/,
};

const LINE_START = /(?<=\n)---/g;
const WHOLE_LINE = /(?<=\n)---(?=[ \t]*(?:\r?\n|$))/g;
const ANYWHERE = /---/g;

const CLOSINGS: Record<FrontmatterDialect, RegExp> = {
  strict: LINE_START,
  'lax-indent': WHOLE_LINE,
  gemini: WHOLE_LINE,
  opencode: LINE_START,
  claude: ANYWHERE,
  'claude-2.1.30': ANYWHERE,
  'claude-2.1.112': ANYWHERE,
  cursor: ANYWHERE,
  codex: /(?<=\n)[ \t]*---(?=[ \t]*(?:\r?\n|$))/g,
};

/** Undefined without an opening fence; `bodyStart` is 0 without a closing one. */
export function findFences(text: string, dialect: FrontmatterDialect): Fences | undefined {
  const head = OPENINGS[dialect].exec(text)?.[0];
  if (head === undefined) return undefined;
  const opening = fenceAt(head.indexOf(FENCE));
  const closings = CLOSINGS[dialect];
  closings.lastIndex = head.length;
  const end = closings.exec(text)?.index;
  if (end === undefined) return { opening, content: { start: head.length, end: head.length }, bodyStart: 0 };

  const content = { start: head.length, end };
  const restOfLine = /[ \t]*\r?\n|/y;
  restOfLine.lastIndex = closings.lastIndex;
  restOfLine.test(text);
  const fences = { opening, content, bodyStart: restOfLine.lastIndex };
  const midLine = text.slice(text.lastIndexOf('\n', end) + 1, end).trim() !== '';
  return midLine ? { ...fences, cutShort: fenceAt(end) } : fences;
}

/** A block that would be frontmatter if nothing stood before it. */
export function findDisplaced(text: string): Range | undefined {
  const blank = /\s*/y;
  for (;;) {
    blank.test(text);
    if (!text.startsWith('<!--', blank.lastIndex)) break;
    const close = text.indexOf('-->', blank.lastIndex);
    if (close < 0) return undefined;
    blank.lastIndex = close + '-->'.length;
  }
  const start = blank.lastIndex;
  const block = /---[ \t]*\r?\n[A-Za-z_][\w-]*:\s/y;
  block.lastIndex = start;
  return start > 0 && block.test(text) && text.includes('\n---', start) ? fenceAt(start) : undefined;
}

function fenceAt(start: number): Range {
  return { start, end: start + FENCE.length };
}

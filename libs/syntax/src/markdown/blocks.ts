import type { StateBlock } from 'markdown-it';
import { MAX_NESTING } from '../limits';
import { type Range, textOf, trimRange } from '../range';
import { blockState, type BlockListener } from './block-parser';
import { Leaf } from './leaf';
import { limitMarkdownSize } from './size';
import type { Block, Markdown } from './types';

const TAB_WIDTH = 4;

/**
 * markdown-it's tokens hold only line numbers. Where a line's content starts is known only to its state, and only
 * while a rule runs, so the blocks are recorded then, in place of the tokens.
 */
class Recorder implements BlockListener {
  private readonly blocks: Leaf[] = [];
  /** Where the block that is being tried starts. */
  private firstLine = 0;
  /** The last verbatim block, until its rule has asked for its lines. */
  private verbatim?: Leaf;
  private tooDeepAt?: number;
  /** The stretch at the end of the latest line that repeats one character. */
  private tail: Range = { start: 0, end: 0 };
  private quotes = 0;
  private items = 0;
  private row = 0;
  private columns = 0;
  private readonly state: StateBlock;

  constructor(
    private readonly text: string,
    private readonly offset: number,
  ) {
    // A space for each CR keeps the offsets; `line` takes it off again.
    this.state = blockState(text.slice(offset).replaceAll('\r\n', ' \n').replaceAll('\r', '\n'), this);
  }

  run(): Markdown {
    this.state.md.block.tokenize(this.state, 0, this.state.lineMax);
    return { blocks: this.blocks, tooDeepAt: this.tooDeepAt };
  }

  startBlock(line: number): void {
    this.firstLine = line;
  }

  /** Spares `- - - … x` from being read to its end as a thematic break, once for each list that it opens. */
  mayBeBreak(line: number): boolean {
    const { start, end } = this.line(line);
    if (this.tail.end !== end) {
      let at = end;
      while (at > start && (this.text[at - 1] === this.text[end - 1] || isSpace(this.text[at - 1]))) at--;
      this.tail = { start: at, end };
    }
    return this.tail.start <= start;
  }

  addDefinition(): void {
    this.addUpToHere('definition').lines = this.lines(this.firstLine, this.state.line);
  }

  addToken(type: string, tag: string): void {
    this.record(type, tag);
    if (this.quotes + this.items > MAX_NESTING) this.tooDeepAt ??= this.line(this.firstLine).start;
  }

  private record(token: string, tag: string): void {
    const { firstLine, state } = this;
    switch (token) {
      case 'blockquote_open':
        this.quotes++;
        break;
      case 'blockquote_close':
        this.quotes--;
        break;
      case 'list_item_open':
        this.items++;
        break;
      case 'list_item_close':
        this.items--;
        break;
      case 'paragraph_open':
        this.addUpToHere('paragraph').lines = this.lines(firstLine, state.line);
        break;
      case 'heading_open':
        this.addHeading(Number(tag.slice(1)));
        break;
      case 'fence':
        this.addFence();
        break;
      case 'code_block':
        this.verbatim = this.addUpToHere('code');
        break;
      case 'html_block':
        this.verbatim = this.addUpToHere('html');
        break;
      case 'table_open':
        this.row = 0;
        break;
      case 'tr_open':
        this.addRow();
    }
  }

  private addHeading(level: number): void {
    const heading = this.addUpToHere('heading');
    heading.level = level;
    if (this.state.line > this.firstLine + 1) {
      heading.lines = this.lines(this.firstLine, this.state.line - 1);
      return;
    }
    const start = heading.start + level;
    let end = heading.end;
    while (end > start && this.text[end - 1] === '#') end--;
    heading.lines = [trimRange(this.text, { start, end: isSpace(this.text[end - 1]) ? end : heading.end })];
  }

  private addFence(): void {
    const fence = this.addUpToHere('fence');
    const [, marker, language = ''] = /^(`+|~+)\s*(\S*)/.exec(textOf(this.text, this.line(this.firstLine))) ?? [];
    fence.marker = marker;
    fence.language = language.toLowerCase();
    this.verbatim = fence;
  }

  private addRow(): void {
    const isHeader = this.row === 0;
    // The second line of a table is its delimiter row.
    const line = this.line(this.firstLine + (isHeader ? 0 : this.row + 1));
    const cells = cellsOf(this.text, line);
    if (isHeader) this.columns = cells.length;
    this.row++;
    for (const cell of cells.slice(0, this.columns)) if (cell.end > cell.start) this.add('cell', cell).lines = [cell];
  }

  addVerbatimLines(begin: number, end: number, indent: number): void {
    if (!this.verbatim) return;
    const { bMarks, tShift, sCount } = this.state;
    const lines: Range[] = [];
    for (let line = begin; line < end; line++) {
      const lineStart = this.offset + (bMarks[line] ?? 0);
      const lineEnd = this.endOf(line);
      let start = Math.min(lineStart + (tShift[line] ?? 0), lineEnd);
      // Gives back the indentation beyond the block's own. On a blank line, a CR was counted as part of it.
      let extra = (sCount[line] ?? 0) - indent - (lineStart + (tShift[line] ?? 0) - start);
      while (extra > 0 && start > lineStart && isSpace(this.text[start - 1]))
        extra -= this.text[--start] === '\t' ? TAB_WIDTH : 1;
      lines.push({ start, end: lineEnd });
    }
    this.verbatim.lines = lines;
    this.verbatim = undefined;
  }

  private addUpToHere(type: Block['type']): Leaf {
    const { start } = this.line(this.firstLine);
    return this.add(type, { start, end: this.line(this.state.line - 1).end });
  }

  private add(type: Block['type'], range: Range): Leaf {
    const leaf = new Leaf(type, range, this.quotes > 0, this.items > 0, this.text);
    this.blocks.push(leaf);
    return leaf;
  }

  private lines(begin: number, end: number): Range[] {
    const lines: Range[] = [];
    for (let line = begin; line < end; line++) lines.push(this.line(line));
    return lines;
  }

  /** Without container prefixes and the spaces around it. */
  private line(line: number): Range {
    let end = this.endOf(line);
    const start = Math.min(end, this.offset + (this.state.bMarks[line] ?? 0) + (this.state.tShift[line] ?? 0));
    while (end > start && isSpace(this.text[end - 1])) end--;
    return { start, end };
  }

  private endOf(line: number): number {
    const end = this.offset + (this.state.eMarks[line] ?? 0);
    return this.text[end - 1] === '\r' && this.text[end] === '\n' ? end - 1 : end;
  }
}

/** Reads CommonMark with tables from `bodyStart` on. Throws only `LimitError`; too deep a nesting sets `tooDeepAt`. */
export function parseMarkdown(text: string, bodyStart = 0): Markdown {
  limitMarkdownSize(text);
  return new Recorder(text, bodyStart).run();
}

function cellsOf(text: string, line: Range): Range[] {
  const cells: Range[] = [];
  let start = text[line.start] === '|' ? line.start + 1 : line.start;
  for (let at = start; at < line.end; at++) {
    if (text[at] !== '|' || text[at - 1] === '\\') continue;
    cells.push(trimRange(text, { start, end: at }));
    start = at + 1;
  }
  return start < line.end ? [...cells, trimRange(text, { start, end: line.end })] : cells;
}

function isSpace(character: string | undefined): boolean {
  return character === ' ' || character === '\t';
}

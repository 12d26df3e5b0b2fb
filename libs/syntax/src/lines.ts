import type { Range } from './range';

/** Both count from 1. */
export interface Position {
  readonly line: number;
  readonly column: number;
}

/** Turns offsets into lines and columns. LF, CRLF and a lone CR each end a line. */
export class Lines {
  private readonly starts = [0];

  constructor(private readonly text: string) {
    const lineEnd = /\r\n?|\n/g;
    while (lineEnd.test(text)) this.starts.push(lineEnd.lastIndex);
  }

  /** A final line end starts no further line. */
  get count(): number {
    return this.starts.at(-1) === this.text.length ? this.starts.length - 1 : this.starts.length;
  }

  positionOf(offset: number): Position {
    let [low, high] = [0, this.starts.length - 1];
    while (low < high) {
      const middle = (low + high + 1) >> 1;
      if ((this.starts[middle] ?? 0) <= offset) low = middle;
      else high = middle - 1;
    }
    return { line: low + 1, column: offset - (this.starts[low] ?? 0) + 1 };
  }

  /** Without the line end. */
  rangeOfLine(line: number): Range {
    const start = this.starts[line - 1] ?? this.text.length;
    let end = this.starts[line] ?? this.text.length;
    while (end > start && '\r\n'.includes(this.text.charAt(end - 1))) end--;
    return { start, end };
  }
}

/** The line end that text added to this file should use. */
export function lineEndOf(text: string): string {
  return /\r?\n/.exec(text)?.[0] ?? '\n';
}

/** The lines of a stretch of text, without their line ends. */
export function* linesIn(text: string, within: Range = { start: 0, end: text.length }): Generator<Range> {
  let start = within.start;
  while (start < within.end) {
    const feed = text.indexOf('\n', start);
    const end = feed < 0 || feed > within.end ? within.end : feed;
    yield { start, end: end > start && text[end - 1] === '\r' ? end - 1 : end };
    start = end + 1;
  }
}

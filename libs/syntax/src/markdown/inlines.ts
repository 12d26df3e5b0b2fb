import type { Range } from '../range';
import { markdownIt } from './library';
import type { Block, Inline, LinkInline } from './types';

const AUTOLINK = /<(?:[A-Za-z][A-Za-z\d+.-]{1,31}:[^<>\0- ]*|[\w.!#$%&'*+/=?^`{|}~-]+@[A-Za-z\d][A-Za-z\d.-]*)>/y;
const TAG =
  /<[A-Za-z][A-Za-z\d-]*(?:\s+[A-Za-z_:][\w:.-]*(?:\s*=\s*(?:[^"'=<>`\0- ]+|'[^']*'|"[^"]*"))?){0,256}\s*\/?>|<\/[A-Za-z][A-Za-z\d-]*\s*>/y;
const DECLARATIONS = [
  [/<\?/y, '?>'],
  [/<!\[CDATA\[/y, ']]>'],
  [/<![A-Za-z]/y, '>'],
] as const;
const BLANK = /[ \t\n]*/y;
const BACKTICKS = /`+/y;

/** markdown-it gives inlines no offsets, so they are scanned here, by CommonMark's rules and in linear time. */
export function scanInlines(text: string, type: Block['type'], lines: readonly Range[]): Inline[] {
  const first = lines[0];
  if (!first || type === 'fence' || type === 'code') return [];
  const scanner = new Scanner(joinLines(text, lines), first.start, type === 'cell');
  if (type === 'definition') return scanner.definition();
  return withText(type === 'html' ? scanner.comments() : scanner.all(), lines);
}

/** Blanks out the container prefixes between the lines, so that offsets stay as they are in the file. */
function joinLines(text: string, lines: readonly Range[]): string {
  return lines
    .map(
      ({ start, end }, index) =>
        ' '.repeat(Math.max(0, start - (lines[index - 1]?.end ?? start) - 1)) + text.slice(start, end),
    )
    .join('\n');
}

function withText(marked: readonly Inline[], lines: readonly Range[]): Inline[] {
  const inlines: Inline[] = [];
  let [next, done] = [0, 0];
  for (const line of lines) {
    done = Math.max(done, line.start);
    for (let inline = marked[next]; inline && inline.start < line.end; inline = marked[++next]) {
      if (inline.start > done) inlines.push({ type: 'text', start: done, end: inline.start });
      inlines.push(inline);
      done = Math.max(done, inline.end);
    }
    if (line.end > done) inlines.push({ type: 'text', start: done, end: line.end });
  }
  return inlines;
}

class Scanner {
  private readonly found: Inline[] = [];
  /** Where the open labels start, at their `[` or `![`. */
  private readonly brackets: number[] = [];
  private lastLinkStart = -1;
  /** Closers that the rest of the source is known to lack. */
  private readonly missing = new Set<string>();
  /** For each length, where the runs of that many backticks start, last first. */
  private backtickRuns?: Map<number, number[]>;

  constructor(
    private readonly source: string,
    private readonly offset: number,
    private readonly inCell: boolean,
  ) {}

  all(): Inline[] {
    const special = /\\.|!\[|[`<[\]]/g;
    for (let match = special.exec(this.source); match; match = special.exec(this.source)) {
      const { 0: mark, index } = match;
      if (mark === '`') special.lastIndex = this.code(index);
      else if (mark === '<') special.lastIndex = this.angled(index) ?? index + 1;
      else if (mark === ']') special.lastIndex = this.closeLabel(index) ?? index + 1;
      else if (mark === '[' || mark === '![') this.brackets.push(index);
    }
    return this.found.sort((a, b) => a.start - b.start);
  }

  comments(): Inline[] {
    for (let at = this.source.indexOf('<!--'); at >= 0;) {
      // In an HTML block, a comment that is never closed hides all the rest.
      const end = this.comment(at) ?? this.addComment(at, this.source.length, this.source.length);
      at = this.source.indexOf('<!--', end);
    }
    return this.found;
  }

  definition(): Inline[] {
    const labelEnd = this.source.search(/(?<!\\)(?:\\\\)*\]:/);
    const close = this.source.indexOf(']', labelEnd);
    const target = this.destination(this.skip(BLANK, close + 2) ?? close);
    if (labelEnd < 0 || !target) return [];
    return [{ type: 'link', ...this.range(0, this.source.length), ...target.link, labelRange: this.range(1, close) }];
  }

  private code(start: number): number {
    const open = this.skip(BACKTICKS, start) ?? start + 1;
    const runs = this.runsOfLength(open - start);
    while ((runs.at(-1) ?? Infinity) < open) runs.pop();
    const close = runs.at(-1);
    if (close === undefined) return open;
    const raw = this.source.slice(open, close);
    const joined = raw.replace(/\n[ \t]*/g, ' ');
    const padded = joined.startsWith(' ') && joined.endsWith(' ') && /[^ ]/.test(joined);
    const value = padded ? joined.slice(1, -1) : joined;
    const lead = padded ? (/^\n[ \t]*/.exec(raw)?.[0].length ?? 1) : 0;
    const lastLine = raw.lastIndexOf('\n');
    const trail = padded && lastLine >= 0 && raw.slice(lastLine).trim() === '' ? raw.length - lastLine : Number(padded);
    const end = close + open - start;
    this.found.push({
      type: 'code',
      start: this.offset + start,
      end: this.offset + end,
      value: this.inCell ? value.replaceAll('\\|', '|') : value,
      valueRange: this.range(open + lead, Math.max(open + lead, close - trail)),
    });
    return end;
  }

  private runsOfLength(length: number): number[] {
    if (!this.backtickRuns) {
      this.backtickRuns = new Map();
      const runs = /`+/g;
      for (let match = runs.exec(this.source); match; match = runs.exec(this.source)) {
        const { 0: run, index } = match;
        const starts = this.backtickRuns.get(run.length);
        if (starts) starts.push(index);
        else this.backtickRuns.set(run.length, [index]);
      }
      for (const starts of this.backtickRuns.values()) starts.reverse();
    }
    return this.backtickRuns.get(length) ?? [];
  }

  private angled(start: number): number | undefined {
    const autolinkEnd = this.skip(AUTOLINK, start);
    if (autolinkEnd === undefined && this.source.startsWith('<!--', start)) return this.comment(start);
    const end = autolinkEnd ?? this.skip(TAG, start) ?? this.declaration(start);
    if (end !== undefined) this.found.push({ type: autolinkEnd ? 'autolink' : 'html', ...this.range(start, end) });
    return end;
  }

  private declaration(start: number): number | undefined {
    for (const [opener, closer] of DECLARATIONS) {
      const inside = this.skip(opener, start);
      if (inside !== undefined) return this.after(closer, inside);
    }
    return undefined;
  }

  private comment(start: number): number | undefined {
    const end = this.after('-->', start + '<!'.length);
    return end === undefined ? undefined : this.addComment(start, end - '-->'.length, end);
  }

  private addComment(start: number, valueEnd: number, end: number): number {
    const value = this.source.slice(start + '<!--'.length, valueEnd).replace(/\n[ \t]+/g, '\n');
    this.found.push({ type: 'comment', ...this.range(start, end), value });
    return end;
  }

  private closeLabel(close: number): number | undefined {
    const start = this.brackets.pop();
    if (start === undefined || this.source[close + 1] !== '(') return undefined;
    const isImage = this.source[start] === '!';
    // A link cannot hold another link.
    if (!isImage && start < this.lastLinkStart) return undefined;
    const from = this.skip(BLANK, close + 2) ?? close;
    const target = this.destination(from);
    const end = target ? this.afterTitle(target.end) : from;
    if (this.source[end] !== ')') return undefined;
    if (!isImage) this.lastLinkStart = start;
    this.found.push({
      type: isImage ? 'image' : 'link',
      start: this.offset + start,
      end: this.offset + end + 1,
      destination: target?.link.destination ?? '',
      destinationRange: target?.link.destinationRange ?? this.range(from, from),
      labelRange: this.range(start + (isImage ? 2 : 1), close),
    });
    return end + 1;
  }

  private destination(
    start: number,
  ): { link: Pick<LinkInline, 'destination' | 'destinationRange'>; end: number } | undefined {
    const { ok, pos: end, str } = markdownIt().helpers.parseLinkDestination(this.source, start, this.source.length);
    const angle = Number(this.source[start] === '<');
    return ok
      ? { link: { destination: str, destinationRange: this.range(start + angle, end - angle) }, end }
      : undefined;
  }

  private afterTitle(destinationEnd: number): number {
    const start = this.skip(BLANK, destinationEnd) ?? destinationEnd;
    if (start === destinationEnd) return start;
    const { ok, pos } = markdownIt().helpers.parseLinkTitle(this.source, start, this.source.length);
    return ok ? (this.skip(BLANK, pos) ?? pos) : start;
  }

  private after(closer: string, from: number): number | undefined {
    const at = this.missing.has(closer) ? -1 : this.source.indexOf(closer, from);
    if (at >= 0) return at + closer.length;
    this.missing.add(closer);
    return undefined;
  }

  private skip(sticky: RegExp, from: number): number | undefined {
    sticky.lastIndex = from;
    return sticky.test(this.source) ? sticky.lastIndex : undefined;
  }

  private range(start: number, end: number): Range {
    return { start: this.offset + start, end: this.offset + end };
  }
}

import type { SourceFile } from '@agentlint/engine';
import { textOf, type Range } from '@agentlint/syntax';
import { blocksThrough } from '../markdown/opening';

/** An `@` and the word after it. The range covers both. */
export interface Mention extends Range {
  /** The path as the tool takes it: no `@`, escapes or fragment, but any punctuation that it leaves on. */
  readonly written: string;
}

const NOT_IN_ADDRESS = /@(?<![A-Za-z\d]@)/;
const MENTION = /(?<=^|\s)([*_]{0,3})@((?:[^\s\\]|\\ ){1,1024})/g;
/** Titles and imports on lines of their own, as most files start. No Markdown can change how those are read. */
const PLAIN_OPENING = /^(?:(?:#{1,6} [^@\r\n]{0,200}|@[A-Za-z\d./-]{1,200})?\r?\n){1,50}/;
const PATH_START = /^(?:~\/|\/.|[\w.-])/;

/** A quick test that passes over mail addresses. */
export function mayMention(text: string): boolean {
  return text.includes('@') && NOT_IN_ADDRESS.test(text);
}

/** Looks in running text only: not in code, comments or frontmatter. */
export function mentionsInProse(file: SourceFile): Mention[] {
  if (!mayMention(file.text)) return [];
  const last = file.text.lastIndexOf('@');
  const opening = file.dialect ? undefined : PLAIN_OPENING.exec(file.text)?.[0];
  if (opening !== undefined && last < opening.length)
    return mentionsInRun(file.text, { start: 0, end: opening.length });
  return blocksThrough(file, last)
    .filter((block) => block.type !== 'html' && block.type !== 'definition' && textOf(file.text, block).includes('@'))
    .flatMap((block) => block.inlines)
    .flatMap((inline) => {
      if (inline.type === 'link') return mentionsInRun(file.text, inline.labelRange);
      return inline.type === 'text' ? mentionsInRun(file.text, inline) : [];
    });
}

function mentionsInRun(text: string, run: Range): Mention[] {
  const source = textOf(text, run);
  const mentions: Mention[] = [];
  for (let match = MENTION.exec(source); match; match = MENTION.exec(source)) {
    const { 1: emphasis = '', 2: word = '', index } = match;
    // Emphasis marks start and end a run of text, so they are no part of the path.
    const closer = emphasis ? word.lastIndexOf(emphasis) : word.indexOf('*');
    const isGlob = !emphasis && !/^\*+\W*$/.test(word.slice(closer));
    const path = closer > 0 && !isGlob ? word.slice(0, closer) : word;
    const written = path.replace(/#.*/, '').replaceAll('\\ ', ' ');
    const start = run.start + index + emphasis.length;
    if (PATH_START.test(written)) mentions.push({ start, end: start + 1 + path.length, written });
  }
  return mentions;
}

/** Looks everywhere but between matching runs of backticks. `mention` matches an `@`, and captures the path after it. */
export function mentionsOutsideBackticks(text: string, mention: RegExp): Mention[] {
  if (!mayMention(text)) return [];
  const mentions: Mention[] = [];
  const next = new RegExp(`\`+|${mention.source}`, 'g');
  let shortestUnmatched = Infinity;
  for (let match = next.exec(text); match; match = next.exec(text)) {
    const { 0: mark, 1: written, index } = match;
    if (written !== undefined) {
      mentions.push({ start: index, end: index + 1 + written.length, written });
    } else if (mark.length < shortestUnmatched) {
      const close = text.indexOf(mark, next.lastIndex);
      if (close < 0) shortestUnmatched = mark.length;
      else next.lastIndex = close + mark.length;
    }
  }
  return mentions;
}

export function withoutTrailing(marks: string, written: string): string {
  let end = written.length;
  while (end > 1 && marks.includes(written.charAt(end - 1))) end--;
  return written.slice(0, end);
}

/** For a tool that takes these marks off the end of a path. */
export function trimmed(mention: Mention, marks: string): Mention {
  const written = withoutTrailing(marks, mention.written);
  return { ...mention, end: mention.end - (mention.written.length - written.length), written };
}

import { NodeCounter } from '../limits';

/** Each block, cell, code span, link, tag and import starts a line or has one of these marks. */
const LINE_OR_MARK = /\r\n?|\n|`+|[|[<@]/g;
const ALWAYS_SMALL_ENOUGH = new NodeCounter('Markdown').limit;

/** Throws a `LimitError` for a text whose tree could be too large, without building it. */
export function limitMarkdownSize(text: string): void {
  if (text.length <= ALWAYS_SMALL_ENOUGH) return;
  const counter = new NodeCounter('Markdown');
  for (const { index } of text.matchAll(LINE_OR_MARK)) counter.add(index);
}

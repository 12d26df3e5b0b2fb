import { NodeCounter } from '../limits';

/** Each block, cell, code span, link, tag and import starts a line or has one of these marks. */
const LINE_OR_MARK = /\r\n?|\n|`+|[|[<@]/g;

/** Throws a `LimitError` for a text whose tree could be too large, without building it. */
export function limitMarkdownSize(text: string): void {
  const counter = new NodeCounter('Markdown');
  if (text.length <= counter.limit) return;
  for (const { index } of text.matchAll(LINE_OR_MARK)) counter.add(index);
}

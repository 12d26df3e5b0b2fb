import { textOf, trimRange, type Range } from '@agentlint/syntax';
import { FIELD_NAME } from './schema';

/** One line of the form `- Name: value`, or something near enough to be meant as that. */
export interface FieldLine extends Range {
  /** The list marker or number, with the space after it. Empty on a plain line. */
  readonly prefix: Range;
  readonly isListItem: boolean;
  readonly name: string;
  readonly nameRange: Range;
  /** Whether a space or the line's end follows the colon, which tells a field from a URL. */
  readonly isSpaced: boolean;
  readonly value: Range;
  /** A `<br>` or backslash at the end, with the space before it. */
  readonly lineBreak?: Range;
}

const BOLD = '(?:\\*\\*|__)?';
const FIELD = new RegExp(`^( {0,3}(?:([-*+])|\\d{1,9}[.)])[ \\t]+|)(${BOLD})(${FIELD_NAME})${BOLD} ?:${BOLD}`, 'u');
const LINE_BREAK = /(?:<br ?\/?>|(?<!\\)\\)$/i;

export function readFieldLine(text: string, line: Range): FieldLine | undefined {
  const [head, prefix = '', bullet, bold = '', name = ''] = FIELD.exec(textOf(text, line)) ?? [];
  if (head === undefined) return undefined;
  const nameStart = line.start + prefix.length + bold.length;
  const rest = { start: line.start + head.length, end: line.end };
  return {
    ...line,
    prefix: { start: line.start, end: line.start + prefix.length },
    isListItem: bullet !== undefined,
    name,
    nameRange: { start: nameStart, end: nameStart + name.length },
    isSpaced: rest.start === rest.end || /\s/.test(text.charAt(rest.start)),
    ...valueIn(text, rest),
  };
}

/** Without a comment or a line break at the end. An empty value stands at the start of the range. */
export function valueIn(text: string, range: Range): Pick<FieldLine, 'value' | 'lineBreak'> {
  const upTo = (end: number): Range => {
    const trimmed = trimRange(text, { start: range.start, end });
    return trimmed.start < trimmed.end ? trimmed : { start: range.start, end: range.start };
  };
  const whole = textOf(text, range);
  const comment = whole.trimEnd().endsWith('-->') ? whole.indexOf('<!--') : -1;
  const written = upTo(comment < 0 ? range.end : range.start + comment);
  const lineBreak = LINE_BREAK.exec(textOf(text, written));
  if (!lineBreak) return { value: written };
  const value = upTo(written.start + lineBreak.index);
  return { value, lineBreak: { start: value.end, end: written.end } };
}

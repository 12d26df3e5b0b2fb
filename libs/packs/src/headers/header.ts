import type { Reference, SourceFile } from '@agentlint/engine';
import { isDate, linesIn, sameSpelling, textOf, type Range } from '@agentlint/syntax';
import type { FieldText } from '../fields';
import { readFieldLine, valueIn, type FieldLine } from './field-line';
import { headerSettings, type FieldSpec, type HeaderSettings } from './settings';

/** A field line with the indented lines that continue it. */
export interface Field extends FieldLine {
  /** Where the comment lines right above it start. They move with it. */
  readonly leadStart: number;
  /** The value on one line. */
  readonly text: string;
  /** Undefined where the schema has no such field. */
  readonly spec?: FieldSpec;
  /** A second line for the same field. */
  readonly isRepeat: boolean;
}

export interface Header extends Range {
  readonly lines: readonly Field[];
  /** The first line of each field of the schema, as written from top to bottom. */
  readonly fields: readonly (Field & { readonly spec: FieldSpec })[];
}

const COMMENT_LINE = /^\s*<!--.*-->\s*$/;
const LIST_ITEM = /^[-*+][ \t]/;
const INDENTED = /^(?: {2}|\t)\s*\S/;

/** Where a header belongs: after the frontmatter that other tools need on top. */
export function topOf(file: SourceFile): number {
  return file.text.startsWith('---') && file.frontmatter.data ? file.frontmatter.bodyStart : 0;
}

/** The start of the first line from `start` on that is neither blank nor in a comment. */
export function firstContent(text: string, start: number): number {
  const blankLines = /\s*\n|/y;
  for (let at = start; ;) {
    blankLines.lastIndex = at;
    blankLines.test(text);
    at = blankLines.lastIndex;
    const close = text.startsWith('<!--', at) ? text.indexOf('-->', at) : -1;
    if (close < 0) return at;
    at = close + '-->'.length;
  }
}

function specFor(name: string, { fields, aliases }: HeaderSettings): FieldSpec | undefined {
  const exact = fields.find((field) => field.name === name);
  if (exact) return exact;
  const known = aliases.has(name)
    ? name
    : sameSpelling(name, [...fields.map((field) => field.name), ...aliases.keys()]);
  const meant = known === undefined ? undefined : (aliases.get(known) ?? known);
  return fields.find((field) => field.name === meant);
}

/**
 * Reads the run of field lines at `start`. Only a field of the schema that is still to come carries the header on
 * past a blank line or another list item, so that a list at the start of the body is not taken into it.
 */
export function parseHeader(file: SourceFile, settings: HeaderSettings, start = topOf(file)): Header | undefined {
  const { text } = file;
  const lines: Field[] = [];
  const seen = new Set<FieldSpec>();
  let leadStart: number | undefined;
  let afterGap = false;

  for (const range of linesIn(text, { start: firstContent(text, start), end: text.length })) {
    const source = textOf(text, range);
    const line = readFieldLine(text, range);
    const spec = line && specFor(line.name, settings);
    const last = lines.at(-1);
    const isRepeat = spec !== undefined && seen.has(spec);

    if (COMMENT_LINE.test(source)) {
      leadStart ??= range.start;
      continue;
    }
    if (last && !spec && !afterGap && INDENTED.test(source)) {
      lines[lines.length - 1] = continued(last, text, range);
    } else if (
      line &&
      (afterGap ? spec && !isRepeat : spec || (line.isSpaced && (line.isListItem || !last?.isListItem)))
    ) {
      lines.push({ ...line, leadStart: leadStart ?? line.start, text: textOf(text, line.value), spec, isRepeat });
      if (spec) seen.add(spec);
      afterGap = false;
    } else if (
      seen.size > 0 &&
      seen.size < settings.fields.length &&
      (source.trim() === '' || LIST_ITEM.test(source))
    ) {
      afterGap = true;
    } else {
      break;
    }
    leadStart = undefined;
  }

  const fields = lines.filter((line): line is Header['fields'][number] => line.spec !== undefined && !line.isRepeat);
  const [first, last] = [lines[0], lines.at(-1)];
  // One plain line, such as "Status: all is well", is prose.
  const isHeader = fields.length >= Math.min(2, settings.fields.length) || fields[0]?.isListItem;
  return first && last && isHeader ? { start: first.start, end: last.end, lines, fields } : undefined;
}

function continued(field: Field, text: string, line: Range): Field {
  const { value } = valueIn(text, line);
  const start = field.text ? field.value.start : value.start;
  return {
    ...field,
    end: line.end,
    value: { start, end: value.end },
    text: (field.text && `${field.text} `) + textOf(text, value),
  };
}

export const header: Reference<Header | undefined> = ({ file, resolve }) => parseHeader(file, resolve(headerSettings));

/** Undefined where the header gives no valid date. */
export function lastUpdatedOf(found: Header | undefined): FieldText | undefined {
  const field = found?.fields.find(({ spec }) => spec.type === 'updated');
  return field && isDate(field.text) ? { ...field.value, value: field.text } : undefined;
}

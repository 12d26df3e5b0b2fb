import { applyEdits, type TextEdit } from '../edits';
import { linesIn } from '../lines';
import { type Range, textOf, trimRange } from '../range';
import type { Parsed } from '../tree';
import { parseFullYaml } from '../yaml/full';

/** Picks the values that a tool quotes before its second try. */
export type Repair = (text: string, content: Range) => Range[];

const INDICATOR = /[{}[\]*&#!|>%@`]/;

const unquotedWhere =
  (isSuspect: (value: string) => boolean): Repair =>
  (text, content) =>
    topLevelValues(text, content, /^[A-Za-z_-]+:[ \t]+/).filter((range) => {
      const value = textOf(text, range);
      return !/^(["']).*\1$/s.test(value) && isSuspect(value);
    });

const hasIndicatorOrColon = (value: string): boolean => INDICATOR.test(value) || value.includes(': ');
const isFlowList = (value: string): boolean => /^\[.*\]$/.test(value) && !parseFullYaml(value, () => 0).problem;

export const indicatorRepair = unquotedWhere((value) => INDICATOR.test(value));
export const colonRepair = unquotedWhere(hasIndicatorOrColon);
export const claudeRepair = unquotedWhere((value) => hasIndicatorOrColon(value) && !isFlowList(value));

/** Turns each tab that indents a line into two spaces. */
export function expandTabs(text: string, content: Range): TextEdit[] {
  return [...linesIn(text, content)].flatMap((line) => {
    const tabs = textOf(text, line).search(/[^\t]|$/);
    return tabs === 0 ? [] : { start: line.start, end: line.start + tabs, text: '  '.repeat(tabs) };
  });
}

export const opencodeRepair: Repair = (text, content) =>
  topLevelValues(text, content, /^[A-Za-z_]\w*[ \t]*:[ \t]*/).filter((range) => {
    const value = textOf(text, range);
    return value.includes(':') && !/^["']/.test(value);
  });

/** Unlike the others, Codex repairs at any depth, leaves block scalars alone and keeps a trailing comment. */
export const codexRepair: Repair = (text, content) => {
  const values: Range[] = [];
  let blockScalarIndent = Infinity;
  for (const range of linesIn(text, content)) {
    const line = textOf(text, range);
    const indent = line.search(/\S/);
    if (indent < 0 || indent > blockScalarIndent) continue;
    blockScalarIndent = Infinity;
    const colon = line.indexOf(':');
    if (colon <= indent || !/\s/.test(line.charAt(colon + 1))) continue;
    const value = withoutComment(text, { start: range.start + colon + 1, end: range.end });
    const scalar = textOf(text, value);
    if (/^[|>]/.test(scalar)) blockScalarIndent = indent;
    else if (/^["']/.test(scalar)) continue;
    else if (/:\s|^[@`]/.test(scalar) || (/^[[{]/.test(scalar) && parseFullYaml(scalar, () => value.start).problem)) {
      values.push(value);
    }
  }
  return values;
};

export function withoutComment(text: string, { start, end }: Range): Range {
  const comment = text.slice(start, end).search(/\s#/);
  return trimRange(text, { start, end: comment < 0 ? end : start + comment });
}

function topLevelValues(text: string, content: Range, key: RegExp): Range[] {
  return [...linesIn(text, content)].flatMap((line) => {
    const head = key.exec(textOf(text, line))?.[0];
    return head === undefined ? [] : [trimRange(text, { start: line.start + head.length, end: line.end })];
  });
}

export function quoting(text: string, value: Range): TextEdit {
  const space = text[value.start - 1] === ':' ? ' ' : '';
  return { ...value, text: `${space}'${textOf(text, value).replaceAll("'", "''")}'` };
}

/** Parses the block with the edits made. The ranges are those of the text as written. */
export function parseEdited(text: string, content: Range, edits: readonly TextEdit[]): Parsed {
  const source = applyEdits(text.slice(0, content.end), edits).slice(content.start);
  const original = new Uint32Array(source.length + 1);
  let [from, to] = [content.start, 0];
  for (const edit of edits.toSorted((a, b) => a.start - b.start)) {
    while (from < edit.start) original[to++] = from++;
    original.fill(from, to, (to += edit.text.length));
    from = edit.end;
  }
  while (to <= source.length) original[to++] = from++;
  return parseFullYaml(source, (offset) => original[offset] ?? content.end);
}

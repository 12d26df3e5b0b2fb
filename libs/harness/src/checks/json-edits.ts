import type { Fix, SourceFile } from '@agentlint/engine';
import {
  exactRangeInString,
  lineEndOf,
  quote,
  textOf,
  type MapNode,
  type Range,
  type StringNode,
} from '@agentlint/syntax';

/** Moves the whole of a JSON file's top-level object under one key. */
export function wrapObject(file: SourceFile, map: MapNode, key: string): Fix {
  const source = textOf(file.text, map);
  const indent = /\n([ \t]+)\S/.exec(source)?.[1];
  const end = lineEndOf(file.text);
  const text =
    indent === undefined
      ? `{ "${key}": ${source} }`
      : `{${end}${indent}"${key}": ${source.replace(/\n(?![\r\n])/g, `\n${indent}`)}${end}}`;
  return { title: `Wrap in ${quote(key)}`, edits: [{ start: map.start, end: map.end, text }] };
}

/** Adds a first field to a JSON object that has others, laid out like them. */
export function prependField(file: SourceFile, map: MapNode, key: string, value: string | number): Fix | undefined {
  const start = map.entries[0]?.keyRange.start;
  if (start === undefined || file.syntax === 'markdown' || file.syntax === 'toml') return undefined;
  const before = file.text.slice(map.start + 1, start);
  const gap = before.includes('\n') && before.trim() === '' ? before : ' ';
  const field = `"${key}": ${JSON.stringify(value)}`;
  return { title: `Add ${field}`, edits: [{ start, end: start, text: `${field},${gap}` }] };
}

/** Replaces a part of a string's value with text that needs no escaping. */
export function replaceInString(file: SourceFile, node: StringNode, inner: Range, text: string): Fix | undefined {
  const range = exactRangeInString(file.text, node, inner);
  return range && { title: `Change to ${quote(text)}`, edits: [{ ...range, text }] };
}

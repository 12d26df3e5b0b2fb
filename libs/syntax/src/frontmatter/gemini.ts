import { linesIn } from '../lines';
import { type Range, textOf, trimRange } from '../range';
import { type Entry, type MapNode, mapNode, scalarNode } from '../tree';

/** Gemini's reading of a skill whose YAML fails: a `name` line, and a `description` line with the indented ones after it. */
export function readGeminiLines(text: string, content: Range): MapNode | undefined {
  const fields: { key: string; keyRange: Range; parts: Range[] }[] = [];
  let continued: Range[] | undefined;
  for (const range of linesIn(text, content)) {
    const line = textOf(text, range);
    if (continued && /^[ \t]+\S/.test(line)) {
      continued.push(trimRange(text, range));
      continue;
    }
    continued = undefined;
    const [head, key] = /^\s*(name|description):/.exec(line) ?? [];
    if (head === undefined || key === undefined) continue;
    const colon = range.start + head.length - 1;
    const parts = [trimRange(text, { start: colon + 1, end: range.end })];
    fields.push({ key, keyRange: { start: colon - key.length, end: colon }, parts });
    if (key === 'description') continued = parts;
  }
  const entries = fields.map(({ key, keyRange, parts }): Entry => {
    const value = parts
      .map((part) => textOf(text, part))
      .filter(Boolean)
      .join(' ');
    return {
      key,
      keyRange,
      value: scalarNode(value, parts[0]?.start ?? keyRange.end, parts.at(-1)?.end ?? keyRange.end),
    };
  });
  return new Set(fields.map(({ key }) => key)).size === 2 ? mapNode(entries, content.start) : undefined;
}

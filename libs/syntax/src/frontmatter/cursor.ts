import { NodeCounter } from '../limits';
import { linesIn } from '../lines';
import { type Range, textOf, trimRange } from '../range';
import { type Entry, listNode, type MapNode, mapNode, type Node, scalarNode } from '../tree';
import { withoutComment } from './repair';

interface Field {
  readonly key: string;
  readonly keyRange: Range;
  readonly value: Node;
  readonly items: Node[];
  readonly fields: Field[];
  firstDash?: number;
}

const RULE_KEYS = new Set(['description', 'alwaysApply', 'metadata']);

/** Cursor's rule header looks like YAML but is read line by line, each split at its first colon. Only a limit stops it. */
export function readCursorLines(text: string, content: Range): MapNode {
  const fields: Field[] = [];
  const counter = new NodeCounter('YAML');
  for (const range of linesIn(text, content)) {
    const line = trimRange(text, range);
    const source = textOf(text, line);
    if (source === '' || source.startsWith('#')) continue;
    counter.add(line.start);
    const indented = line.start > range.start;
    const parent = indented ? fields.at(-1) : undefined;
    if (/^-(?:\s|$)/.test(source)) {
      const owner = parent?.fields.at(-1) ?? parent;
      if (!owner) continue;
      owner.firstDash ??= line.start;
      owner.items.push(valueOf(text, withoutComment(text, { start: line.start + 1, end: line.end })));
      continue;
    }
    const colon = source.indexOf(':');
    if (colon <= 0) continue;
    const keyRange = trimRange(text, { start: line.start, end: line.start + colon });
    const key = textOf(text, keyRange);
    const rest = { start: line.start + colon + 1, end: line.end };
    const value = valueOf(text, key === 'description' ? trimRange(text, rest) : withoutComment(text, rest));
    const nested =
      parent &&
      (parent.key === 'metadata' ||
        (parent.key === 'globs' && parent.value.type === 'null' && !RULE_KEYS.has(key)) ||
        /^[|>]/.test(textOf(text, parent.value)));
    (nested ? parent.fields : fields).push({ key, keyRange, value, items: [], fields: [] });
  }
  return mapNode(fields.map(entryOfField), content.start);
}

function entryOfField({ key, keyRange, value, items, fields, firstDash }: Field): Entry {
  if (value.type !== 'null') return { key, keyRange, value };
  if (firstDash !== undefined) return { key, keyRange, value: listNode(items, firstDash) };
  return { key, keyRange, value: fields.length > 0 ? mapNode(fields.map(entryOfField), value.start) : value };
}

function valueOf(text: string, { start, end }: Range): Node {
  const source = text.slice(start, end);
  if (source === '') return scalarNode(null, start, end);
  if (source === 'true' || source === 'false') return scalarNode(source === 'true', start, end);
  if (/^-?\d+(?:\.\d+)?$/.test(source)) return scalarNode(Number(source), start, end);
  return scalarNode(/^(["']).*\1$/s.test(source) ? source.slice(1, -1) : source, start, end);
}

/** Splits at the commas outside braces, and drops empty patterns. */
export function splitGlobs(value: string): string[] {
  const globs: string[] = [];
  let [start, depth] = [0, 0];
  for (let at = 0; at < value.length; at++) {
    if (value[at] === '{') depth++;
    else if (value[at] === '}' && depth > 0) depth--;
    else if (value[at] === ',' && depth === 0) {
      globs.push(value.slice(start, at));
      start = at + 1;
    }
  }
  return [...globs, value.slice(start)].map((glob) => glob.trim()).filter(Boolean);
}

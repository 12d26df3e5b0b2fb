import type { TextEdit } from './edits';
import { parseJson } from './json';
import { parseToml } from './toml';
import { entryOf, stringsOf, type Node } from './tree';
import { lineEndOf } from './lines';

/**
 * Insertions that add a string to the list under these keys, so that comments and order stay. A missing list starts
 * with `usual`, and a single string becomes a list. Undefined where the text does not parse, something else stands
 * there, or the list has the string. In TOML only a key at the top is created.
 */
export function addToList(
  text: string,
  syntax: 'json' | 'toml',
  keys: readonly string[],
  value: string,
  usual: readonly string[] = [],
): TextEdit[] | undefined {
  const end = lineEndOf(text);
  const list = `[${[...usual, value].map((one) => JSON.stringify(one)).join(', ')}]`;
  const unit = /^[ \t]+(?=")/m.exec(text)?.[0] ?? '  ';
  const entry = ([key, ...deeper]: readonly string[]): string =>
    `"${key}": ${deeper.length > 0 ? `{ ${entry(deeper)} }` : list}`;
  if (syntax === 'json' && text.trim() === '') return [insert(0, `{${end}${unit}${entry(keys)}${end}}${end}`)];

  const { data, problem } = syntax === 'json' ? parseJson(text.replace(/^\uFEFF/, ' '), 'jsonc') : parseToml(text);
  if (problem || !data) return undefined;
  let node: Node = data;
  for (const [depth, key] of keys.entries()) {
    if (node.type !== 'map') return undefined;
    const found: Node | undefined = entryOf(node, key)?.value;
    if (found) node = found;
    else if (syntax === 'json') return append(text, node, entry(keys.slice(depth)), unit);
    else if (keys.length > 1) return undefined;
    // Above the first table, and below a line that names the schema.
    else return [insert(/^#:schema.*\r?\n/.exec(text)?.[0].length ?? 0, `${key} = ${list}${end}${text.trim() && end}`)];
  }
  if (stringsOf(node).some((one) => one.value === value)) return undefined;
  if (node.type === 'list') return append(text, node, JSON.stringify(value), unit);
  return node.type === 'string'
    ? [insert(node.start, '['), insert(node.end, `, ${JSON.stringify(value)}]`)]
    : undefined;
}

const insert = (at: number, text: string): TextEdit => ({ start: at, end: at, text });

/** A comment after the last item stays with that item. */
function append(text: string, node: Node & { type: 'map' | 'list' }, item: string, unit: string): TextEdit[] {
  const last = node.type === 'map' ? node.entries.at(-1)?.value : node.items.at(-1);
  const from = last?.end ?? node.start + 1;
  const tail = text.slice(from, node.end - 1);
  const end = lineEndOf(text);
  if (!tail.includes('\n')) return [insert(from, last ? `, ${item}` : item)];
  const hasComma = tail.replace(/\/\*[^]*?\*\/|(?:\/\/|#).*/g, '').includes(',');
  const indent = /[ \t]*$/.exec(tail)?.[0] + unit;
  const line = `${end}${indent}${item}${hasComma ? ',' : ''}`;
  const at = from + tail.trimEnd().length;
  if (!last || hasComma) return [insert(at, line)];
  return at === from ? [insert(at, `,${line}`)] : [insert(from, ','), insert(at, line)];
}

import { NodeCounter } from '../limits';
import { linesIn } from '../lines';
import type { Range } from '../range';
import { type Entry, listNode, type MapNode, mapNode, type Node, scalarNode } from '../tree';

const KEY = /^([A-Za-z][\w-]{0,99}):(?: +|$)/;
const ITEM = /^( *)- +/;
const KEYWORD = /^(?:true|false|null)$/i;
/** Tabs, control characters, unusual spaces and line breaks. */
const UNUSUAL = /[^\n\r -~\u00A1-\u2027\u202A-\uFEFE\uFF00-\uFFFD]|\r(?!\n)/;
const PLAIN_START = /^(?:[A-Za-z/_$(<\u00A1-\uFFFD]|\.[A-Za-z]*[/])/;
const DATE = /^\d{4}-\d\d-\d\d$/;
const QUOTED = /^(?:"[^"\\]*"|'[^']*')$/;

/**
 * Reads the YAML of an everyday header, which spares most runs from loading the full parser: unindented keys whose
 * value is a one-line scalar or a list of such. Gives up on anything else, including every mistake.
 */
export function parseSimpleYaml(text: string, within: Range): MapNode | undefined {
  if (UNUSUAL.test(text.slice(within.start, within.end))) return undefined;
  const entries: Entry[] = [];
  const counter = new NodeCounter('YAML');
  const keys = new Set<string>();
  let list: { key: string; keyRange: Range; items: Node[]; start: number; indent?: number } | undefined;
  const closeList = (): void => {
    if (!list) return;
    const { key, keyRange, items, start } = list;
    entries.push({ key, keyRange, value: items.length > 0 ? listNode(items, start) : scalarNode(null, start, start) });
    list = undefined;
  };

  for (const { start, end } of linesIn(text, within)) {
    if (start === end) continue;
    counter.add(start);
    const line = text.slice(start, end);
    const { 0: head, 1: key } = KEY.exec(line) ?? [];
    if (head !== undefined && key !== undefined) {
      closeList();
      if (KEYWORD.test(key) || keys.has(key)) return undefined;
      keys.add(key);
      counter.add(start);
      const keyRange = { start, end: start + key.length };
      if (head.length === line.length) {
        list = { key, keyRange, items: [], start: end };
        continue;
      }
      const value = scalar(line.slice(head.length), start + head.length);
      if (!value) return undefined;
      entries.push({ key, keyRange, value });
      continue;
    }
    const [dash, indent] = ITEM.exec(line) ?? [];
    if (!list || dash === undefined || indent === undefined) return undefined;
    if (list.indent === undefined) [list.indent, list.start] = [indent.length, start + indent.length];
    const item = scalar(line.slice(dash.length), start + dash.length);
    if (!item || list.indent !== indent.length) return undefined;
    list.items.push(item);
  }
  closeList();
  return entries.length > 0 ? mapNode(entries, within.start) : undefined;
}

function scalar(source: string, start: number): Node | undefined {
  const end = start + source.length;
  if (source === 'true' || source === 'false') return scalarNode(source === 'true', start, end);
  if (/^\d{1,9}$/.test(source)) return scalarNode(Number(source), start, end);
  if (DATE.test(source)) return scalarNode(source, start, end);
  if (QUOTED.test(source)) return scalarNode(source.slice(1, -1), start, end);
  const plain = PLAIN_START.test(source) && !KEYWORD.test(source) && !/: | #|[: ]$/.test(source);
  return plain ? scalarNode(source, start, end) : undefined;
}

import type { Range, SyntaxProblem } from './range';

/** One located tree for JSON, YAML, TOML and frontmatter, so that a rule need not know which it reads. */
export type Node = MapNode | ListNode | StringNode | NumberNode | BooleanNode | NullNode;

export interface MapNode extends Range {
  readonly type: 'map';
  /** In source order, duplicate keys included. */
  readonly entries: readonly Entry[];
}

export interface Entry {
  readonly key: string;
  /** Quotes included. */
  readonly keyRange: Range;
  readonly value: Node;
}

export interface ListNode extends Range {
  readonly type: 'list';
  readonly items: readonly Node[];
}

/** The range includes the quotes. */
export interface StringNode extends Range {
  readonly type: 'string';
  readonly value: string;
}

export interface NumberNode extends Range {
  readonly type: 'number';
  readonly value: number;
}

export interface BooleanNode extends Range {
  readonly type: 'boolean';
  readonly value: boolean;
}

export interface NullNode extends Range {
  readonly type: 'null';
  readonly value: null;
}

/** A tree, or the first reason why there is none. */
export interface Parsed {
  readonly data?: Node;
  readonly problem?: SyntaxProblem;
}

const NONE: readonly never[] = [];

/** A larger map is indexed, so that one look-up for each of its keys stays linear. */
const MOST_KEYS_SCANNED = 64;
const indexes = new WeakMap<MapNode, ReadonlyMap<string, Entry>>();

/** Of duplicate keys the last wins, as it does in the tools. */
export function entryOf(node: Node | undefined, key: string): Entry | undefined {
  if (node?.type !== 'map') return undefined;
  const { entries } = node;
  if (entries.length <= MOST_KEYS_SCANNED) {
    for (let at = entries.length - 1; at >= 0; at--) {
      const entry = entries[at] as Entry;
      if (entry.key === key) return entry;
    }
    return undefined;
  }
  let index = indexes.get(node);
  if (!index) indexes.set(node, (index = new Map(entries.map((entry) => [entry.key, entry]))));
  return index.get(key);
}

export function valueAt(node: Node | undefined, ...keys: readonly string[]): Node | undefined {
  let current = node;
  for (let at = 0; current && at < keys.length; at++) current = entryOf(current, keys[at] as string)?.value;
  return current;
}

export function stringAt(node: Node | undefined, ...keys: readonly string[]): StringNode | undefined {
  const value = keys.length === 1 ? entryOf(node, keys[0] as string)?.value : valueAt(node, ...keys);
  return value?.type === 'string' ? value : undefined;
}

export function entriesOf(node: Node | undefined): readonly Entry[] {
  return node?.type === 'map' ? node.entries : NONE;
}

/** Of duplicate keys only the last reaches the tool. It takes the place of the first. */
export function entriesInForce(node: Node | undefined): readonly Entry[] {
  const entries = entriesOf(node);
  if (entries.length < 2 || entries.every((entry) => entryOf(node, entry.key) === entry)) return entries;
  return [...new Map(entries.map((entry) => [entry.key, entry])).values()];
}

export function itemsOf(node: Node | undefined): readonly Node[] {
  return node?.type === 'list' ? node.items : NONE;
}

/** The node itself if it is a string, or the strings of a list. */
export function stringsOf(node: Node | undefined): readonly StringNode[] {
  if (node?.type === 'list') return node.items.filter((item) => item.type === 'string');
  return node?.type === 'string' ? [node] : NONE;
}

/** Every string value at any depth, in source order. */
export function stringsIn(node: Node | undefined, found: StringNode[] = []): StringNode[] {
  if (node?.type === 'string') found.push(node);
  for (const item of itemsOf(node)) stringsIn(item, found);
  for (const entry of entriesOf(node)) stringsIn(entry.value, found);
  return found;
}

export function toValue(node: Node): unknown {
  if (node.type === 'map') return Object.fromEntries(node.entries.map(({ key, value }) => [key, toValue(value)]));
  return node.type === 'list' ? node.items.map(toValue) : node.value;
}

/** A value of any other type, such as a date, becomes its text. */
export function scalarNode(value: unknown, start: number, end: number): Node {
  if (value === null || value === undefined) return { type: 'null', start, end, value: null };
  if (typeof value === 'number') return { type: 'number', start, end, value };
  if (typeof value === 'boolean') return { type: 'boolean', start, end, value };
  return { type: 'string', start, end, value: String(value) };
}

/** A map that reaches from its first key to its last value. */
export function mapNode(entries: readonly Entry[], offsetIfEmpty: number): MapNode {
  const start = entries[0]?.keyRange.start ?? offsetIfEmpty;
  return { type: 'map', start, end: entries.at(-1)?.value.end ?? start, entries };
}

/** A list that reaches from `start` to its last item. */
export function listNode(items: readonly Node[], start: number): ListNode {
  return { type: 'list', start, end: items.at(-1)?.end ?? start, items };
}

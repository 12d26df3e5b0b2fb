import type { AST } from 'toml-eslint-parser';
import { mergeConflictIn } from './conflict';
import { lazy } from './lazy';
import { MAX_NESTING, nestingError } from './limits';
import type { Range, SyntaxProblem } from './range';
import { prescan } from './toml-prescan';
import { type Entry, type Node, type Parsed, scalarNode } from './tree';

const toml = lazy(() => require('toml-eslint-parser') as typeof import('toml-eslint-parser'));

type LongStrings = ReadonlyMap<number, Node>;

/** A table while later lines may still add to it. */
class Table {
  private readonly entries: Entry[] = [];
  private readonly tables = new Map<string, Table>();
  private readonly arrays = new Map<string, { type: 'list'; start: number; end: number; items: Node[] }>();
  readonly node: { type: 'map'; start: number; end: number; entries: Entry[] };

  constructor(
    { start, end }: Range,
    private readonly depth: number,
  ) {
    if (depth > MAX_NESTING) throw nestingError(start);
    this.node = { type: 'map', start, end, entries: this.entries };
  }

  add(pair: AST.TOMLKeyValue, longStrings: LongStrings): void {
    const { keys } = pair.key;
    const table = this.descend(keys.slice(0, -1), rangeOfNode(pair));
    for (const key of keys.slice(-1)) table.set(key, convert(pair.value, table.depth + 1, longStrings));
  }

  open(header: AST.TOMLTable): Table {
    const { keys } = header.key;
    const range = rangeOfNode(header);
    const last = keys.at(-1);
    if (header.kind === 'standard' || !last) return this.descend(keys, range);
    return this.descend(keys.slice(0, -1), range).append(last, range);
  }

  append(key: AST.TOMLBare | AST.TOMLQuoted, range: Range): Table {
    let array = this.arrays.get(nameOf(key));
    if (!array) {
      array = { type: 'list', ...range, items: [] };
      this.arrays.set(nameOf(key), array);
      this.set(key, array);
    }
    const table = new Table(range, this.depth + 2);
    array.items.push(table.node);
    array.end = range.end;
    this.tables.set(nameOf(key), table);
    return table;
  }

  private descend(keys: AST.TOMLKey['keys'], range: Range): Table {
    return keys.reduce<Table>((table, key) => table.child(key, range), this);
  }

  child(key: AST.TOMLBare | AST.TOMLQuoted, range: Range): Table {
    let table = this.tables.get(nameOf(key));
    if (!table) {
      table = new Table(range, this.depth + 1);
      this.tables.set(nameOf(key), table);
      this.set(key, table.node);
    }
    return table;
  }

  private set(key: AST.TOMLBare | AST.TOMLQuoted, value: Node): void {
    this.entries.push({ key: nameOf(key), keyRange: rangeOfNode(key), value });
  }
}

/**
 * Reads TOML 1.1. A table that is spread over the file has the range of its first part.
 * Throws only `LimitError`.
 */
export function parseToml(text: string): Parsed {
  const { source, longStrings } = prescan(text);
  let program: AST.TOMLProgram;
  try {
    program = toml().parseTOML(source, { tomlVersion: '1.1' });
  } catch (error) {
    if (error instanceof toml().ParseError) return { problem: mergeConflictIn(text) ?? problemOf(text, error) };
    if (error instanceof RangeError)
      return { problem: { start: 0, end: 0, message: 'a key or number is too long to read' } };
    throw error;
  }
  const root = new Table({ start: 0, end: text.length }, 1);
  for (const item of program.body[0].body) {
    if (item.type === 'TOMLKeyValue') root.add(item, longStrings);
    else {
      const table = root.open(item);
      for (const pair of item.body) table.add(pair, longStrings);
    }
  }
  return { data: root.node };
}

function problemOf(text: string, { index, message }: { index: number; message: string }): SyntaxProblem {
  const start = Math.max(0, Math.min(index, text.length - 1));
  return { start, end: Math.min(start + 1, text.length), message: message.charAt(0).toLowerCase() + message.slice(1) };
}

function convert(node: AST.TOMLContentNode, depth: number, longStrings: LongStrings): Node {
  const long = longStrings.get(node.range[0]);
  if (long) return long;
  const { start, end } = rangeOfNode(node);
  if (node.type === 'TOMLValue') {
    if (node.kind === 'string')
      return scalarNode(node.multiline ? node.value.replaceAll('\r\n', '\n') : node.value, start, end);
    return scalarNode('datetime' in node ? node.datetime : node.value, start, end);
  }
  if (node.type === 'TOMLArray') {
    if (depth > MAX_NESTING) throw nestingError(start);
    return {
      type: 'list',
      start,
      end,
      items: node.elements.map((element) => convert(element, depth + 1, longStrings)),
    };
  }
  const table = new Table({ start, end }, depth);
  for (const pair of node.body) table.add(pair, longStrings);
  return table.node;
}

function nameOf(key: AST.TOMLBare | AST.TOMLQuoted): string {
  return key.type === 'TOMLBare' ? key.name : key.value;
}

function rangeOfNode({ range: [start, end] }: AST.TOMLNode): Range {
  return { start, end };
}

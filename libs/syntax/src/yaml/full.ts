import type { CST, Document, ErrorCode, ParsedNode, YAMLError } from 'yaml';
import { lazy } from '../lazy';
import { LimitError, MAX_ALIAS_NODES, MAX_NESTING, nestingError, NodeCounter } from '../limits';
import { type Range, rangeOf, type SyntaxProblem } from '../range';
import { type Entry, listNode, mapNode, type Node, type Parsed, scalarNode } from '../tree';
import { figure } from '../words';

const yaml = lazy(() => require('yaml') as typeof import('yaml'));

/** Turns an offset in the parsed source into one in the file. */
export type Locate = (offset: number) => number;

/** The library's own messages can quote the text, which may hold a secret. */
const MESSAGES: Partial<Record<ErrorCode, string>> = {
  BAD_ALIAS: "a value that starts with '*' or '&' needs quotes",
  BAD_DQ_ESCAPE: 'the double-quoted string has an invalid escape',
  BAD_INDENT: 'the indentation is wrong, or a bracket is not closed',
  BAD_SCALAR_START: 'a value that starts with this character needs quotes',
  BLOCK_AS_IMPLICIT_KEY: "a value that holds ': ' needs quotes, or the next line is indented too far",
  BLOCK_IN_FLOW: 'an indented block cannot stand inside brackets',
  KEY_OVER_1024_CHARS: 'the key is longer than 1,024 characters',
  MULTILINE_IMPLICIT_KEY: "this line is not 'key: value'; a value that continues must be indented",
  TAB_AS_INDENT: 'a tab cannot be used to indent',
  TAG_RESOLVE_FAILED: "a value that starts with '!' needs quotes",
  UNEXPECTED_TOKEN: 'this text is not expected here; the value may need quotes',
};

interface Anchor {
  node?: Node;
  size: number;
  height: number;
}

/** Parses with the `yaml` library, keeping duplicate keys. Throws only `LimitError`. */
export function parseFullYaml(source: string, locate: Locate): Parsed {
  const { document, second, error } = compose(source, locate);
  const at = (offset: number, message: string): Parsed => {
    const start = Math.min(offset, source.trimEnd().length);
    const rest = /[^\r\n]*/y;
    rest.lastIndex = start;
    rest.test(source);
    return { problem: { start: locate(start), end: locate(rest.lastIndex), message } };
  };
  if (error) return at(error.pos[0], messageOf(error));
  if (second) return at(second.range[0], 'a second YAML document starts here');
  const builder = new TreeBuilder(source, locate);
  const data = builder.convert(document?.contents ?? null, 1, 0);
  return builder.problem ? { problem: builder.problem } : { data };
}

function compose(
  source: string,
  locate: Locate,
): { document?: Document.Parsed; second?: Document.Parsed; error?: YAMLError } {
  const composer = new (yaml().Composer)({ uniqueKeys: false, resolveKnownTags: false });
  // The library makes an Error for each mistake, and their stack traces would take most of the time on a broken file.
  const { stackTraceLimit } = Error;
  Error.stackTraceLimit = 0;
  try {
    const [document, second] = composer.compose(tokensOf(source, locate), true, source.length);
    return { document, second, error: document?.errors[0] };
  } finally {
    Error.stackTraceLimit = stackTraceLimit;
  }
}

/** The tokens that make a node. Anchors, tags and comments cost as much. */
const COUNTED = /^(?:scalar|.*-scalar|alias|anchor|tag|comment|flow-.*-start)$/;

/** Watches the depth and the size while parsing, since composing the tokens recurses and takes most of the memory. */
function* tokensOf(source: string, locate: Locate): Generator<CST.Token> {
  const parser = new (yaml().Parser)();
  // There are fewer commas than nodes, unless they are stray ones, each of which costs an error.
  const [nodes, commas] = [new NodeCounter('YAML'), new NodeCounter('YAML')];
  for (const lexeme of new (yaml().Lexer)().lex(source)) {
    const counter = lexeme === ',' ? commas : COUNTED.test(yaml().CST.tokenType(lexeme) ?? '') ? nodes : undefined;
    counter?.add(locate(Math.min(parser.offset, source.length)));
    for (const token of parser.next(lexeme)) {
      yield token;
      if (token.type === 'error') return;
    }
    // The stack also holds the document and the current scalar.
    if (parser.stack.length > MAX_NESTING + 2) throw nestingError(locate(Math.min(parser.offset, source.length)));
  }
  yield* parser.end();
}

function messageOf({ code, message }: YAMLError): string {
  if (code !== 'MISSING_CHAR') return MESSAGES[code] ?? 'this is not valid YAML';
  if (message.includes('quote')) return 'the closing quote is missing';
  if (message.startsWith('Implicit map keys'))
    return "this line is not 'key: value'; a value that continues must be indented";
  return 'a comma, colon, space or closing bracket is missing';
}

class TreeBuilder {
  problem?: SyntaxProblem;
  private readonly anchors = new Map<string, Anchor>();
  private readonly counter = new NodeCounter('YAML');
  private nodes = 0;
  private aliasedNodes = 0;
  private deepest = 0;

  constructor(
    private readonly source: string,
    private readonly locate: Locate,
  ) {}

  convert(node: ParsedNode | null, depth: number, offsetIfEmpty: number): Node {
    if (!node) return scalarNode(null, this.locate(offsetIfEmpty), this.locate(offsetIfEmpty));
    if (!node.anchor) return this.build(node, depth);
    const anchor: Anchor = { size: 0, height: 0 };
    const [nodesBefore, deepestBefore] = [this.nodes, this.deepest];
    this.anchors.set(node.anchor, anchor);
    this.deepest = depth - 1;
    anchor.node = this.build(node, depth);
    anchor.size = this.nodes - nodesBefore;
    anchor.height = this.deepest - depth + 1;
    this.deepest = Math.max(this.deepest, deepestBefore);
    return anchor.node;
  }

  private build(node: ParsedNode, depth: number): Node {
    const { isAlias, isScalar, isMap, isPair } = yaml();
    const range = this.rangeOf(node);
    if (isAlias(node)) return this.expand(node.source, range, depth);
    this.nodes++;
    this.counter.add(range.start);
    if (isScalar(node)) return scalarNode(node.value, range.start, range.end);
    this.reach(depth, range);
    if (isMap(node)) {
      const entries = node.items.map(({ key, value }) => this.entry(key, value, depth, node.range[0]));
      return node.flow ? { type: 'map', ...range, entries } : mapNode(entries, range.start);
    }
    const items = node.items.map((item) =>
      isPair<ParsedNode, ParsedNode>(item)
        ? mapNode([this.entry(item.key, item.value, depth + 1, node.range[0])], range.start)
        : this.convert(item, depth + 1, node.range[0]),
    );
    return node.flow ? { type: 'list', ...range, items } : listNode(items, range.start);
  }

  private entry(key: ParsedNode | null, value: ParsedNode | null, depth: number, offset: number): Entry {
    const keyNode = this.convert(key, depth + 1, offset);
    const [start, end] = key?.range ?? [offset, offset];
    return {
      key: 'value' in keyNode ? String(keyNode.value ?? '') : this.source.slice(start, end),
      keyRange: rangeOf(keyNode),
      value: this.convert(value, depth + 1, end),
    };
  }

  private expand(name: string, range: Range, depth: number): Node {
    const anchor = this.anchors.get(name);
    if (!anchor) {
      this.problem ??= { ...range, message: "a value that starts with '*' needs quotes, or it is read as an alias" };
      return scalarNode(null, range.start, range.end);
    }
    this.nodes += anchor.size;
    this.aliasedNodes += anchor.size;
    // An anchor without a node yet contains this alias, and so expands without end.
    if (!anchor.node || this.aliasedNodes > MAX_ALIAS_NODES) {
      const limit = figure(MAX_ALIAS_NODES);
      throw new LimitError(`YAML aliases expand past the limit of ${limit} nodes`, range.start);
    }
    this.reach(depth - 1 + anchor.height, range);
    return { ...anchor.node, ...range };
  }

  private reach(depth: number, { start }: Range): void {
    if (depth > MAX_NESTING) throw nestingError(start);
    this.deepest = Math.max(this.deepest, depth);
  }

  /** The library's range of a block scalar takes in the line ends after it. */
  private rangeOf({ range: [start, end] }: ParsedNode): Range {
    return { start: this.locate(start), end: this.locate(start + this.source.slice(start, end).trimEnd().length) };
  }
}

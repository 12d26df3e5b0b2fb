import { printParseErrorCode, visit } from 'jsonc-parser';
import { mergeConflictIn } from './conflict';
import { treeOfValidJson } from './json-valid';
import { MAX_NESTING, nestingError, NodeCounter } from './limits';
import type { Range, SyntaxProblem } from './range';
import { type Entry, type Node, type Parsed, scalarNode } from './tree';

/** Strict JSON; JSON with comments; JSON with comments and trailing commas. */
export type JsonDialect = 'json' | 'json-comments' | 'jsonc';

type ErrorName = ReturnType<typeof printParseErrorCode>;

const MESSAGES: Partial<Record<ErrorName, string>> = {
  InvalidNumberFormat: 'this is not a valid number',
  UnexpectedEndOfNumber: 'this is not a valid number',
  PropertyNameExpected: 'a key in double quotes is expected here',
  ValueExpected: 'a value is missing',
  ColonExpected: 'a colon is missing after the key',
  CommaExpected: 'a comma is missing',
  CloseBraceExpected: "a closing '}' is missing",
  CloseBracketExpected: "a closing ']' is missing",
  EndOfFileExpected: 'there is more text after the end of the value',
  InvalidCommentToken: 'comments are not allowed here',
  UnexpectedEndOfComment: 'the comment is not closed',
  UnexpectedEndOfString: 'the string is not closed on its line',
  InvalidUnicode: "'\\u' needs four hexadecimal digits",
  InvalidEscapeCharacter: "the string has an invalid escape (write a backslash as '\\\\')",
  InvalidCharacter: 'the string holds a tab or another control character, which must be escaped',
};

interface Open {
  readonly start: number;
  readonly entries?: Entry[];
  readonly items?: Node[];
  key?: Omit<Entry, 'value'>;
}

/** Stops the parser, which would otherwise recover and read on. */
class Stop {
  constructor(readonly problem: SyntaxProblem) {}
}

/** Throws only `LimitError`. Messages never quote the text, which may hold a secret. */
export function parseJson(text: string, dialect: JsonDialect): Parsed {
  try {
    const counter = new NodeCounter('JSON');
    // The quick way cannot stop halfway, so it is for a text too short to pass the limit: a value and its comma take two.
    const quick = text.length <= 2 * counter.limit ? treeOfValidJson(text) : undefined;
    return { data: quick ?? buildTree(text, dialect, counter) };
  } catch (error) {
    if (error instanceof Stop) return { problem: mergeConflictIn(text) ?? error.problem };
    throw error;
  }
}

function buildTree(text: string, dialect: JsonDialect, counter: NodeCounter): Node | undefined {
  const open: Open[] = [];
  let root: Node | undefined;
  let pendingComma: number | undefined;

  const add = (value: Node): void => {
    counter.add(value.start);
    const parent = open.at(-1);
    pendingComma = undefined;
    if (!parent) root = value;
    else if (parent.key) parent.entries?.push({ key: parent.key.key, keyRange: parent.key.keyRange, value });
    else parent.items?.push(value);
  };
  const begin = (container: Open): void => {
    pendingComma = undefined;
    if (open.push(container) > MAX_NESTING) throw nestingError(container.start);
  };
  const close = (offset: number, length: number): void => {
    const { start = 0, entries, items = [] } = open.pop() ?? {};
    const end = offset + length;
    // At the end of a text that was cut off, the parser closes the container before it reports the error.
    if (length === 0)
      throw new Stop(explain(text, entries ? 'CloseBraceExpected' : 'CloseBracketExpected', { start: offset, end }));
    add(entries ? { type: 'map', start, end, entries } : { type: 'list', start, end, items });
  };

  visit(
    text,
    {
      onObjectBegin: (start) => begin({ start, entries: [] }),
      onArrayBegin: (start) => begin({ start, items: [] }),
      onObjectEnd: close,
      onArrayEnd: close,
      onObjectProperty(key, start, length) {
        const parent = open.at(-1);
        pendingComma = undefined;
        if (parent) parent.key = { key, keyRange: { start, end: start + length } };
      },
      onLiteralValue: (value: unknown, start, length) => add(scalarNode(value, start, start + length)),
      onSeparator(separator, offset) {
        if (separator === ',') pendingComma = offset;
      },
      onError(code, start, length) {
        if (pendingComma !== undefined && (text[start] === '}' || text[start] === ']')) {
          throw new Stop({
            start: pendingComma,
            end: pendingComma + 1,
            message: 'a trailing comma is not allowed here',
          });
        }
        const closer = open.at(-1)?.entries ? 'CloseBraceExpected' : 'CloseBracketExpected';
        const unclosed =
          open.length > 0 && (start === text.length || text[start] === (closer === 'CloseBraceExpected' ? ']' : '}'));
        throw new Stop(explain(text, unclosed ? closer : printParseErrorCode(code), { start, end: start + length }));
      },
    },
    { disallowComments: dialect === 'json', allowTrailingComma: dialect === 'jsonc' },
  );
  return root;
}

function explain(text: string, name: ErrorName, range: Range): SyntaxProblem {
  if (range.start < text.length)
    return { ...range, message: MESSAGES[name] ?? explainSymbol(text.charAt(range.start)) };
  const end = text.trimEnd().length;
  const message = name === 'ValueExpected' && end === 0 ? 'the file is empty' : MESSAGES[name];
  return { start: Math.max(0, end - 1), end, message: message ?? 'the file ends too early' };
}

function explainSymbol(first: string): string {
  if (first === "'") return 'strings need double quotes, not single quotes';
  if ('“”‘’'.includes(first)) return 'strings need straight double quotes, not typographic ones';
  if (first === '#') return "'#' does not start a comment in JSON";
  if (/[\s\u200B]/.test(first)) return 'an invisible character, such as a no-break space, is not allowed here';
  return /[\p{L}_$]/u.test(first) ? 'keys and strings need double quotes' : 'this character is not allowed here';
}

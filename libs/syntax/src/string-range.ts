import { type Range, rangeOf, textOf } from './range';
import type { StringNode } from './tree';

const ESCAPES: Readonly<Record<string, string>> = {
  b: '\b',
  e: '\u001B',
  f: '\f',
  n: '\n',
  r: '\r',
  t: '\t',
  '0': '\0',
};
const [CARRIAGE_RETURN, SINGLE_QUOTE, BACKSLASH] = [0x0d, 0x27, 0x5c];
const ONE_QUOTED_LINE = /^"(?!"").*"$/;
const HEX_DIGITS: Readonly<Record<string, number>> = { x: 2, u: 4, U: 8 };

/** Where a part of a string's value stands in the file; failing that, the whole string. */
export function rangeInString(text: string, node: StringNode, inner: Range): Range {
  return exactRangeInString(text, node, inner) ?? rangeOf(node);
}

/** Where a part of a string's value stands in the file, if that is certain. Text put there may need escaping. */
export function exactRangeInString(text: string, node: StringNode, inner: Range): Range | undefined {
  const { value } = node;
  if (inner.start < 0 || inner.start > inner.end || inner.end > value.length) return undefined;
  const isWhole = inner.start === 0 && inner.end === value.length;
  if (isWhole && ONE_QUOTED_LINE.test(textOf(text, node))) return { start: node.start + 1, end: node.end - 1 };
  const { offset, spans } = placeOf(text, node);
  if (offset !== undefined) return { start: offset + inner.start, end: offset + inner.end };
  const start = spans?.starts[inner.start] ?? spans?.ends.at(-1);
  const end = inner.start === inner.end ? start : spans?.ends[inner.end - 1];
  return start === undefined || end === undefined ? undefined : { start, end };
}

/** Where the value starts in the file, if it stands there unchanged. */
function verbatimStartOf(text: string, node: StringNode): number | undefined {
  const { value } = node;
  const source = textOf(text, node);
  const quotes = source === value ? 0 : (/^(?:"""|'''|["'])/.exec(source)?.[0].length ?? 0);
  return source.length === value.length + 2 * quotes && source.startsWith(value, quotes)
    ? node.start + quotes
    : undefined;
}

/** For each code unit of a value, its place in the file. */
interface Spans {
  readonly starts: number[];
  readonly ends: number[];
}

interface Place {
  readonly offset: number | undefined;
  readonly spans: Spans | undefined;
}

/** A long command is asked about once for each of its words. */
const knownPlaces = new WeakMap<StringNode, Place>();

function placeOf(text: string, node: StringNode): Place {
  let place = knownPlaces.get(node);
  if (!place) {
    const offset = verbatimStartOf(text, node);
    place = { offset, spans: offset === undefined ? align(textOf(text, node), node) : undefined };
    knownPlaces.set(node, place);
  }
  return place;
}

/** Walks source and value together. White space that the format folds or strips is passed over. */
function align(source: string, { value, start: offset }: StringNode): Spans | undefined {
  const opener = /^(?:"""(?:\r?\n)?|'''(?:\r?\n)?|["']|[|>][^\n]*\n)/.exec(source)?.[0] ?? '';
  const starts: number[] = [];
  const ends: number[] = [];
  let at = opener.length;
  while (starts.length < value.length) {
    const done = starts.length;
    const code = source.charCodeAt(at);
    if (code === value.charCodeAt(done) && code !== BACKSLASH && code !== SINGLE_QUOTE && code !== CARRIAGE_RETURN) {
      starts.push(offset + at);
      ends.push(offset + ++at);
      continue;
    }
    const { 0: decoded, 1: length } = at < source.length ? unitAt(source, at, opener) : (['\n', 0] as const);
    const folded = decoded === '\n' && value[done] === ' ';
    if (folded || value.startsWith(decoded, done)) {
      for (let unit = 0; unit < decoded.length; unit++) {
        starts.push(offset + at);
        ends.push(offset + at + length);
      }
    } else if (length === 0 || decoded.trim() !== '') return undefined;
    at += length;
  }
  return { starts, ends };
}

/** The text that the source stands for at one place, and how much of the source that takes. */
export function unitAt(source: string, at: number, opener: string): [string, number] {
  const first = source.charAt(at);
  if (first === '\r' && source[at + 1] === '\n') return ['\n', 2];
  if (first === "'" && opener === "'" && source[at + 1] === "'") return ["'", 2];
  if (first !== '\\' || !opener.startsWith('"')) return [first, 1];
  const letter = source.charAt(at + 1);
  if (letter === '\n' || letter === '\r') return ['', 1];
  const digits = HEX_DIGITS[letter];
  if (digits === undefined) return [ESCAPES[letter] ?? letter, 2];
  const code = Number.parseInt(source.slice(at + 2, at + 2 + digits), 16);
  return code >= 0 && code <= 0x10ffff ? [String.fromCodePoint(code), 2 + digits] : ['\\', 1];
}

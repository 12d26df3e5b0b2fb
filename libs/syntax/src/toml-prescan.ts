import { applyEdits } from './edits';
import { MAX_NESTING, nestingError, NodeCounter } from './limits';
import { unitAt } from './string-range';
import { type Node, scalarNode } from './tree';

const LONGEST_STRING = 30_000;

/**
 * Deals with what the parser cannot: it reads all of a deeply nested or crowded file before that shows, and it
 * runs out of stack on a long string. Such strings are blanked out of `source`, and their values given by offset.
 */
export function prescan(text: string): { source: string; longStrings: ReadonlyMap<number, Node> } {
  const longStrings = new Map<number, Node>();
  const marks = /"""|'''|["'#[\]{}.,=\n]/g;
  const counter = new NodeCounter('TOML');
  let [brackets, dots] = [0, 0];
  for (let match = marks.exec(text); match; match = marks.exec(text)) {
    const [mark] = match;
    if ('#[{.,='.includes(mark)) counter.add(match.index);
    if (/["'#]/.test(mark)) {
      const start = match.index;
      const end = (marks.lastIndex = endOfOpaque(text, marks.lastIndex, mark));
      if (end - start > LONGEST_STRING && mark !== '#' && text.endsWith(mark, end)) {
        longStrings.set(
          start,
          scalarNode(decode(text.slice(start + mark.length, end - mark.length), mark), start, end),
        );
      }
    } else if (mark === '[' || mark === '{') brackets++;
    else if (mark === ']' || mark === '}') brackets--;
    else dots = mark === '.' ? dots + 1 : 0;
    if (brackets > MAX_NESTING || dots > MAX_NESTING) throw nestingError(match.index);
  }
  const blanks = [...longStrings.values()].map(({ start, end }) => ({ start, end, text: '""'.padEnd(end - start) }));
  return { source: applyEdits(text, blanks), longStrings };
}

function decode(body: string, quotes: string): string {
  const lines = body.replace(/^\r?\n/, '');
  if (quotes.startsWith("'")) return lines.replaceAll('\r\n', '\n');
  return lines.replace(/\r\n|\\(?:\s+|x..|u.{4}|U.{8}|.)/g, (unit) =>
    /^\\\s/.test(unit) ? '' : unitAt(unit, 0, '"')[0],
  );
}

/** The end of the string or comment that `opener` began. */
function endOfOpaque(text: string, from: number, opener: string): number {
  for (let at = from; at < text.length; at++) {
    if (text[at] === '\n' && opener.length === 1) return at;
    // A multi-line string may end in quotes of its own, just before its closing three.
    const closes = text.startsWith(opener, at) && (opener.length === 1 || !text.startsWith(opener, at + 1));
    if (closes && opener !== '#') return at + opener.length;
    if (text[at] === '\\' && opener.startsWith('"')) at++;
  }
  return text.length;
}

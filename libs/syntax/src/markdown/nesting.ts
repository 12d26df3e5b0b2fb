import { MAX_NESTING } from '../limits';
import { parseMarkdown } from './blocks';

/** A level takes at least one column, and a tab spans four. */
const SHORTEST_PREFIX = MAX_NESTING / 4;
const PREFIX_CODES = Array.from({ length: 128 }, (_, code) => /[ \t>*+.)\d-]/.test(String.fromCharCode(code)));

/** Where block quotes and lists first nest deeper than the limit. Cheap enough to run on every file. */
export function exceedsMarkdownNesting(text: string): number | undefined {
  return hasLongPrefix(text) ? parseMarkdown(text).tooDeepAt : undefined;
}

/** Only every so many characters need a look, since a long prefix cannot lie between two of them. */
function hasLongPrefix(text: string): boolean {
  for (let end = SHORTEST_PREFIX; end < text.length; end += SHORTEST_PREFIX) {
    if (!PREFIX_CODES[text.charCodeAt(end)]) continue;
    let start = end;
    while (start > 0 && PREFIX_CODES[text.charCodeAt(start - 1)]) start--;
    while (end < text.length && PREFIX_CODES[text.charCodeAt(end)]) end++;
    const isLong = end - start > SHORTEST_PREFIX && (start === 0 || text[start - 1] === '\n');
    if (isLong && columnsOf(text.slice(start, end)) > MAX_NESTING) return true;
  }
  return false;
}

function columnsOf(prefix: string): number {
  return prefix.slice(0, MAX_NESTING + 1).replaceAll('\t', '    ').length;
}

import { MAX_NESTING } from '../limits';
import { parseMarkdown } from './blocks';

/** A level takes at least one column, and a tab spans four. */
const SHORTEST_PREFIX = MAX_NESTING / 4;
const PREFIX_CHARACTERS = ' \t>*+-.)0123456789';

/** Where block quotes and lists first nest deeper than the limit. Cheap enough to run on every file. */
export function exceedsMarkdownNesting(text: string): number | undefined {
  return hasLongPrefix(text) ? parseMarkdown(text).tooDeepAt : undefined;
}

function hasLongPrefix(text: string): boolean {
  for (let start = 0; start < text.length;) {
    const feed = text.indexOf('\n', start);
    const end = feed < 0 ? text.length : feed;
    if (end - start > SHORTEST_PREFIX) {
      let at = start;
      while (at < end && PREFIX_CHARACTERS.includes(text.charAt(at))) at++;
      if (at - start > SHORTEST_PREFIX && columnsOf(text.slice(start, at)) > MAX_NESTING) return true;
    }
    start = end + 1;
  }
  return false;
}

function columnsOf(prefix: string): number {
  return prefix.slice(0, MAX_NESTING + 1).replaceAll('\t', '    ').length;
}

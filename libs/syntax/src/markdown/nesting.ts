import { MAX_NESTING } from '../limits';
import { runFinder } from '../runs';
import { parseMarkdown } from './blocks';

/** A level takes at least one column, and a tab spans four. */
const SHORTEST_PREFIX = MAX_NESTING / 4;
const PREFIX_CHARACTERS = String.raw` \t>*+.)\d-`;
const PREFIX = new RegExp(`[${PREFIX_CHARACTERS}]*`, 'y');
const nextRun = runFinder(PREFIX_CHARACTERS, 20);

/** Where block quotes and lists first nest deeper than the limit. Cheap enough to run on every file. */
export function exceedsMarkdownNesting(text: string): number | undefined {
  return hasLongPrefix(text) ? parseMarkdown(text).tooDeepAt : undefined;
}

function hasLongPrefix(text: string): boolean {
  for (let start = nextRun(text, 0); start < text.length;) {
    PREFIX.lastIndex = start;
    PREFIX.test(text);
    const end = PREFIX.lastIndex;
    const isLong = end - start > SHORTEST_PREFIX && (start === 0 || text[start - 1] === '\n');
    if (isLong && columnsOf(text.slice(start, end)) > MAX_NESTING) return true;
    start = nextRun(text, end);
  }
  return false;
}

function columnsOf(prefix: string): number {
  return prefix.slice(0, MAX_NESTING + 1).replaceAll('\t', '    ').length;
}

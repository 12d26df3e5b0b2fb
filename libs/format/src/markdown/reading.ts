import { parseMarkdown, textOf, type Block } from '@agentlint/syntax';
import { matchesAsFacts, placeholdersIn, type Fact } from '../facts';
import { lineStart, NEXT_LINE_COMMENT, prefixAt, TIGHT_HEADING } from './layout';

const WORD = /[^ \t\n]+/g;
const LIST_MARKER = /^[ \t>]*?(?=[^ \t>])(?:[-+*]|\d+[.)])(?=[ \t])/;
/** What stands between blocks, less the bullets, rules, pipes and heading marks that formatting may change. */
const BETWEEN_BLOCKS = /\d+(?=[.)])|[^\s\-+*_=|:>#.)]+/g;
const TAB_WIDTH = 4;

/**
 * What a model or a tool takes from a Markdown body, as lists that are compared one by one. Models read the source,
 * not a rendering, so an escape, an emphasis mark or a step's number is part of the text.
 */
export function readBody(body: string): Fact[][] {
  const { blocks } = parseMarkdown(body);
  return [
    placeholdersIn(body),
    matchesAsFacts(body, /`[^`\n]*`/g, 'a code span').filter(({ value }) => /\S\|\S/.test(value)),
    suppressedLines(body),
    [
      ...blocks.flatMap((block, index) => [...gapOf(body, blocks[index - 1], block), ...contentOf(body, block)]),
      ...gapOf(body, blocks.at(-1), undefined),
    ],
    listItemsOf(body, blocks),
  ];
}

function contentOf(body: string, block: Block): Fact[] {
  const { type, start: at, lines } = block;
  const place = `${block.inList} ${block.quoted}`;
  if (type !== 'paragraph' && type !== 'heading' && type !== 'cell') {
    const opening = type === 'fence' ? textOf(body, block).split('\n', 1) : [];
    const content = [...opening, ...lines.map((line) => textOf(body, line))].join('\n').trimEnd();
    const what = type === 'html' ? 'a tag or comment' : type === 'definition' ? 'a link' : 'a code block';
    return [{ what, value: `${type} ${place} ${content}`, at }];
  }
  const source = lines.map((line) => textOf(body, line).replace(TIGHT_HEADING, '$& ')).join('\n');
  // A line of text right under a table is a row to a parser, but not to its author.
  const isRow =
    type === 'cell' && (prefixAt(body, at).includes('|') || /^[ \t]*\|/.test(body.slice(block.end, block.end + 200)));
  const words = `${'#'.repeat(block.level ?? 0)} ${source}`.match(WORD) ?? [];
  return words.map((word) => ({ what: 'the text', value: `${place} ${isRow} ${word}`, at }));
}

/** The numbers of list items, and the cells for which a table has no column. */
function gapOf(body: string, previous: Block | undefined, next: Block | undefined): Fact[] {
  const start = previous?.end ?? 0;
  const facts = matchesAsFacts(body.slice(start, next?.start), BETWEEN_BLOCKS, 'the text');
  return facts.map((fact) => ({ ...fact, at: start + fact.at }));
}

/** Each item's depth as it looks, which is not always as it parses. */
function listItemsOf(body: string, blocks: readonly Block[]): Fact[] {
  const markers = blocks.map(({ inList, start }) =>
    inList ? LIST_MARKER.exec(prefixAt(body, start))?.[0] : undefined,
  );
  // Beside `-`, a `+` says something: added and removed, for and against.
  const signed = ['+', '-'].every((sign) => markers.some((marker) => marker?.endsWith(sign)));
  let previous: number | undefined;
  return blocks.flatMap((block, index) => {
    const marker = markers[index];
    if (!block.inList) previous = undefined;
    if (marker === undefined) return [];
    const column = marker.replaceAll('\t', ' '.repeat(TAB_WIDTH)).search(/[^ >]/);
    const step = column - (previous ?? column);
    previous = column;
    const value = `${Math.abs(step) > 1 ? Math.sign(step) : 0} ${signed && marker.endsWith('+')}`;
    return { what: 'a list', value, at: block.start };
  });
}

function suppressedLines(body: string): Fact[] {
  return matchesAsFacts(body, NEXT_LINE_COMMENT, 'the line that a comment applies to').map((fact) => {
    const start = body.indexOf('\n', body.indexOf('-->', fact.at)) + 1 || body.length;
    const line = body.slice(start, body.indexOf('\n', start) + 1 || undefined);
    return { ...fact, at: lineStart(body, fact.at), value: line.replace(/[^\p{L}\p{N}]/gu, '') };
  });
}

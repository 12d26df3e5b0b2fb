import { parseMarkdown, textOf, type Block, type Range, applyEdits } from '@agentlint/syntax';
import { firstDifference, refusalFor, type Fact } from '../facts';
import { NEXT_LINE_COMMENT, sectionsOf } from './layout';
import { mask, type MaskOptions } from './mask';
import { tidyInPieces } from './pieces';
import { readBody } from './reading';

/** Each try formats the body anew, so a file that needs more than this is not worth the wait. */
const MOST_TRIES = 30;
/** Keeps the formatters from taking a rule at the top of the body for frontmatter. */
const LEAD = 'lead\n\n';

export interface MarkdownTools extends MaskOptions {
  /** markdownlint's fixes, then Prettier. */
  readonly tidy: (text: string) => Promise<string>;
}

/**
 * Formats Markdown that has LF line ends and no frontmatter. A list, quote or table that would come out saying
 * something else is kept as written; where that does not help, this throws a `Refusal`.
 */
export async function formatBody(body: string, tools: MarkdownTools): Promise<string> {
  const { blocks } = parseMarkdown(body);
  const sections = sectionsOf(body, blocks);
  const kept = new Set<Range>();
  let reading: Fact[][] | undefined;
  for (let tries = 1; ; tries++) {
    const { skeleton, restore } = mask(body, blocks, [...kept], tools);
    const lead = /^\s*(?:---|\+\+\+)/.test(skeleton) ? LEAD : '';
    const tidied = (await tidyInPieces(lead + skeleton, tools.tidy)).slice(lead.length);
    const formatted = rejoinComments(restore(tidied), body, blocks);
    if (formatted === body) return body;

    const after = readBody(formatted);
    const differences = (reading ??= readBody(body)).flatMap(
      (facts, index) => firstDifference(facts, after[index] ?? []) ?? [],
    );
    const [first] = differences.sort((a, b) => a.at - b.at);
    if (!first) return formatted;
    const index = sections.findLastIndex(({ start }) => start <= first.at);
    const suspect = [index, index + 1, index - 1].map((near) => sections[near]).find((one) => one && !kept.has(one));
    if (!suspect || tries === MOST_TRIES) throw refusalFor(first);
    kept.add(suspect);
  }
}

/** Takes out the blank line that the formatters put between a `-next-line` comment and its line. */
function rejoinComments(formatted: string, body: string, blocks: readonly Block[]): string {
  if (body.search(NEXT_LINE_COMMENT) < 0) return formatted;
  const blanksAfter = (text: string, all: readonly Block[]): Range[] =>
    all
      .filter((block) => block.type === 'html' && textOf(text, block).search(NEXT_LINE_COMMENT) >= 0)
      .map(({ end }) => {
        const blank = /[ \t]*\n[ \t>]*(?=\n)|/y;
        blank.lastIndex = end;
        blank.test(text);
        return { start: end, end: blank.lastIndex };
      });
  const written = blanksAfter(body, blocks);
  const added = blanksAfter(formatted, parseMarkdown(formatted).blocks).filter(
    (_, index) => written[index]?.start === written[index]?.end,
  );
  return applyEdits(
    formatted,
    added.map((range) => ({ ...range, text: '' })),
  );
}

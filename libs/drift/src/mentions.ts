import type { SourceFile } from '@agentlint/engine';
import { kindOf } from '@agentlint/harness';
import { isMarkdown } from '@agentlint/harness/audience';
import { blocksThrough } from '@agentlint/harness/markdown/opening';
import {
  parseMarkdown,
  rangeInString,
  stringAt,
  textOf,
  type Block,
  type CodeInline,
  type Inline,
  type LinkInline,
  type Range,
} from '@agentlint/syntax';
import { readSentences, type SpanUse, type Certainty } from './assertion';
import { Outline, type Placed } from './outline';

/** A link, a path or a tool's command. Text without any of these is never parsed. */
const WORTH_READING = /\]\(|\]:|[\w.}"]\/|\b(?:npm|pnpm|yarn|bun|make|just|nx)\s/;
const TOOL_NAME = /\b(?:npm|pnpm|yarn|bun|make|just|nx)\s/;
const EACH_WORTH_READING = new RegExp(WORTH_READING, 'g');
const SHELLS = new Set([
  'sh',
  'bash',
  'zsh',
  'fish',
  'shell',
  'shellscript',
  'console',
  'shell-session',
  'terminal',
  '!',
]);
const LOOK_BACK = 2000;
const LOOK_AHEAD = 300;

/** A code span that its sentence does not deny, or a shell block. */
export interface Snippet extends Range {
  readonly type: 'span' | 'block';
  /** It is run, or its sentence says to run, read or see it. */
  readonly used: boolean;
  /** Its sentence leaves open whether the thing is there. */
  readonly hedged?: boolean;
  /** It opens its list item, cell or paragraph. */
  readonly leads?: boolean;
  readonly place: Placed;
}

export interface Link {
  readonly inline: LinkInline;
  /** It may only show what a link looks like. */
  readonly hedged?: boolean;
  readonly place: Placed;
}

/** What a file's live text mentions. Ranges are in `text`, which for a Gemini command is its prompt. */
export interface Mentions {
  readonly text: string;
  readonly links: readonly Link[];
  readonly snippets: readonly Snippet[];
  inFile(range: Range): Range;
}

const NONE: Mentions = { text: '', links: [], snippets: [], inFile: (range) => range };

export function mentionsOf(file: SourceFile): Mentions {
  return file.derive(readMentions);
}

export function hasMentions(file: SourceFile): boolean {
  const { links, snippets } = mentionsOf(file);
  return links.length > 0 || snippets.length > 0;
}

/** The same as WORTH_READING, but a search for one character rules out long prose many times faster. */
function isWorthReading(text: string): boolean {
  return text.includes('/') || text.includes(']') ? WORTH_READING.test(text) : TOOL_NAME.test(text);
}

function readMentions(file: SourceFile): Mentions {
  if (!isWorthReading(file.text)) return NONE;
  if (isMarkdown(file)) return collect(file.text, blocksWorthReading(file), NONE.inFile);
  const { proseIn } = kindOf(file);
  const prompt = typeof proseIn === 'object' ? stringAt(file.data, proseIn.field) : undefined;
  if (!prompt) return NONE;
  return collect(prompt.value, parseMarkdown(prompt.value).blocks, (range) => rangeInString(file.text, prompt, range));
}

function blocksWorthReading(file: SourceFile): readonly Block[] {
  const { text } = file;
  const middle = Math.floor(text.length / 2);
  if (isWorthReading(text.slice(text.lastIndexOf('\n', middle) + 1))) return file.markdown.blocks;
  const head = text.slice(0, middle);
  let last = 0;
  for (let match = EACH_WORTH_READING.exec(head); match; match = EACH_WORTH_READING.exec(head)) last = match.index;
  return blocksThrough(file, last);
}

function collect(text: string, blocks: readonly Block[], inFile: Mentions['inFile']): Mentions {
  const outline = new Outline(text);
  const links: Link[] = [];
  const snippets: Snippet[] = [];
  for (const block of blocks) {
    const place = outline.place(block);
    if (!place || !WORTH_READING.test(textOf(text, block))) continue;
    if (block.type === 'fence') {
      const [first, last] = [block.lines[0], block.lines.at(-1)];
      if (SHELLS.has(block.language ?? '') && place.introduced !== 'illustrations' && first && last)
        snippets.push({ type: 'block', start: first.start, end: last.end, used: true, place });
      continue;
    }
    const inlines = outermost(block);
    const { spanUses } = readSentences(text, block, inlines);
    for (const [index, inline] of inlines.entries()) {
      const spanUse = spanUses[index];
      if (!spanUse) continue;
      const { used, leads, illustrates } = spanUse;
      if (inline.type !== 'code') links.push({ inline, place, hedged: illustrates });
      else if (WORTH_READING.test(inline.value)) {
        const certainty = certaintyIn(place, spanUse, inline);
        if (certainty !== 'denied')
          snippets.push({ type: 'span', used, leads, hedged: certainty === 'hedged', place, ...inline.valueRange });
      }
    }
    const read = new Set<Inline>(inlines);
    for (const inline of block.inlines) if (inline.type === 'image' && !read.has(inline)) links.push({ inline, place });
  }
  return { text, links, snippets, inFile };
}

/** The code spans and links that are in no link's label. */
function outermost(block: Block): (CodeInline | LinkInline)[] {
  let linkEnd = 0;
  return block.inlines.filter((inline): inline is CodeInline | LinkInline => {
    if ((inline.type !== 'code' && inline.type !== 'link' && inline.type !== 'image') || inline.start < linkEnd)
      return false;
    linkEnd = inline.end;
    return true;
  });
}

function certaintyIn({ introduced }: Placed, { certainty, leads }: SpanUse, span: CodeInline): Certainty {
  const isOutput = introduced === 'outputs' && leads && !TOOL_NAME.test(span.value);
  if (introduced === 'illustrations' || isOutput) return 'denied';
  return introduced === 'doubts' && certainty === 'stated' ? 'hedged' : certainty;
}

/** The section's text around a mention, as far as a reader would look for the folder that it is about. */
export function textNear(text: string, { block, sectionStart }: Placed, mention: Range): string {
  return text.slice(Math.max(sectionStart, mention.start - LOOK_BACK), Math.min(block.end, mention.end + LOOK_AHEAD));
}

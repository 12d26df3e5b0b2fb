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
  type LinkInline,
  type Range,
} from '@agentlint/syntax';
import { readSentences } from './assertion';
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

/** A code span that its sentence asserts, or a shell block. */
export interface Snippet extends Range {
  readonly type: 'span' | 'block';
  /** It is run, or its sentence says to run, read or see it. */
  readonly used: boolean;
  readonly place: Placed;
}

/** What a file's live text mentions. Ranges are in `text`, which for a Gemini command is its prompt. */
export interface Mentions {
  readonly text: string;
  readonly links: readonly LinkInline[];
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
  let last = 0;
  for (const { index } of text.slice(0, middle).matchAll(EACH_WORTH_READING)) last = index;
  return blocksThrough(file, last);
}

function collect(text: string, blocks: readonly Block[], inFile: Mentions['inFile']): Mentions {
  const outline = new Outline(text);
  const links: LinkInline[] = [];
  const snippets: Snippet[] = [];
  for (const block of blocks) {
    const place = outline.place(block);
    if (!place || !WORTH_READING.test(textOf(text, block))) continue;
    if (block.type === 'fence') {
      const [first, last] = [block.lines[0], block.lines.at(-1)];
      const live = SHELLS.has(block.language ?? '') && place.introduced !== 'illustrations';
      if (live && first && last) snippets.push({ type: 'block', start: first.start, end: last.end, used: true, place });
      continue;
    }
    const spans: CodeInline[] = [];
    let linkEnd = 0;
    for (const inline of block.inlines) {
      if (inline.type === 'link' || inline.type === 'image') {
        links.push(inline);
        linkEnd = Math.max(linkEnd, inline.end);
      } else if (inline.type === 'code' && inline.start >= linkEnd) spans.push(inline);
    }
    for (const snippet of assertedSpans(text, place, spans)) snippets.push(snippet);
  }
  return { text, links, snippets, inFile };
}

function assertedSpans(text: string, place: Placed, spans: readonly CodeInline[]): Snippet[] {
  const { introduced } = place;
  if (spans.length === 0 || introduced === 'illustrations' || introduced === 'doubts') return [];
  const { spanUses } = readSentences(text, place.block, spans);
  return spans.flatMap((span, index) => {
    const spanUse = spanUses[index];
    if (!spanUse?.asserted || (introduced === 'outputs' && spanUse.leads) || !WORTH_READING.test(span.value)) return [];
    return { type: 'span', ...span.valueRange, used: spanUse.used, place };
  });
}

/** The section's text around a mention, as far as a reader would look for the folder that it is about. */
export function textNear(text: string, { block, sectionStart }: Placed, mention: Range): string {
  return text.slice(Math.max(sectionStart, mention.start - LOOK_BACK), Math.min(block.end, mention.end + LOOK_AHEAD));
}

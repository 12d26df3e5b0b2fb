import { applyEdits, textOf, type Block, type Range, type TextEdit } from '@agentlint/syntax';
import { Refusal } from '../facts';
import { continued, isNested, lineStart, NEXT_LINE_COMMENT, prefixAt } from './layout';
import { unbrokenRuns } from './words';

// The formatters get a skeleton of the body, in which two letters that no text uses stand in for all its content.
const WORD = '\uA66E';
const BLOCK = '\uA66D';
const FENCE = '```';
const STAND_IN = new RegExp(
  `${FENCE}${BLOCK}[\\s>]*${FENCE}|<!--${BLOCK}-->|\\[${BLOCK}\\]: ${BLOCK}|(?:# )?${BLOCK}|${WORD}+`,
  'g',
);

/** Comments that the formatters have to see. */
const DIRECTIVE = /^<!--\s*(?:prettier-ignore|markdownlint-|@(?:no)?(?:format|prettier))/;
/** Lines that are not running prose: drawings, rows, tags, imports, commands, comments and hard breaks. */
const NOT_PROSE = /^[|<@!]|[\u2500-\u257F]|<!--|\\$/;
const COLUMN_GAP = '   ';

export interface MaskOptions {
  /** Whether Prettier moves words between lines. */
  readonly wraps: boolean;
  widthOf(text: string): number;
}

export interface Masked {
  readonly skeleton: string;
  /** Puts the content back into the formatted skeleton. */
  restore(formatted: string): string;
}

interface Piece extends TextEdit {
  /** A block's text, given the prefix that its stand-in now has. The result includes the prefix. */
  readonly place?: (prefix: string) => string;
}

/** Every other comment has a stand-in. */
export function hasDirective(skeleton: string): boolean {
  return skeleton.replaceAll(`<!--${BLOCK}-->`, '').includes('<!--');
}

/** The sections in `kept` come back byte for byte. */
export function mask(body: string, blocks: readonly Block[], kept: readonly Range[], options: MaskOptions): Masked {
  const pieces: Piece[] = [
    ...kept.map((range) => ({
      ...range,
      text: `\n${BLOCK}\n`,
      place: () => textOf(body, range).replace(/^\s*\n/, ''),
    })),
    ...blocks.flatMap((block, index) =>
      kept.some(({ start, end }) => start <= block.start && block.start < end)
        ? []
        : piecesOf(body, block, blocks[index - 1], options),
    ),
  ].sort((a, b) => a.start - b.start);

  const restore = (formatted: string): string => {
    const standIns = [...formatted.matchAll(STAND_IN)];
    if (standIns.length !== pieces.length) throw new Refusal('formatting would add or drop text');
    const edits = standIns.flatMap(({ 0: standIn, index }, position): TextEdit[] => {
      const piece = pieces[position];
      const end = index + standIn.length;
      if (piece?.place)
        return [{ start: lineStart(formatted, index), end, text: piece.place(prefixAt(formatted, index)) }];
      return piece ? [{ start: index, end, text: textOf(body, piece) }] : [];
    });
    return applyEdits(formatted, edits);
  };
  return { skeleton: applyEdits(body, pieces), restore };
}

function piecesOf(body: string, block: Block, previous: Block | undefined, { wraps, widthOf }: MaskOptions): Piece[] {
  const whole = (text: string, start = block.start): Piece[] => {
    const range = { start, end: lastContentOf(body, block) };
    return [{ ...range, text, place: (prefix) => moved(body, range, isNested(block), prefix) }];
  };
  const word = (range: Range, sized: boolean): Piece => ({
    start: range.start,
    end: range.end,
    text: WORD.repeat(sized ? Math.max(1, widthOf(textOf(body, range))) : 1),
  });
  const source = textOf(body, block);
  switch (block.type) {
    case 'fence':
      return whole(`${FENCE}${BLOCK}\n${continued(prefixAt(body, block.start))}${FENCE}`);
    case 'code':
      return whole(BLOCK, block.lines[0]?.start);
    case 'html':
      return DIRECTIVE.test(source) ? [] : whole(`<!--${BLOCK}-->`);
    case 'definition':
      return whole(`[${BLOCK}]: ${BLOCK}`);
    case 'cell':
      return [word(block, true)];
    case 'heading':
      // Text above `---` is a heading to a parser, and often just text above a rule to its author.
      if (block.lines.length > 1 || /\n[ \t>]*---$/.test(source)) return whole(`# ${BLOCK}`);
      return unbrokenRuns(body, block, false).map((run) => word(run, false));
    case 'paragraph': {
      const suppressed = wraps && previous !== undefined && textOf(body, previous).search(NEXT_LINE_COMMENT) >= 0;
      if (suppressed || isLaidOut(body, block)) return whole(BLOCK);
      return unbrokenRuns(body, block, wraps).map((run) => word(run, wraps));
    }
  }
}

/** A block that is never closed takes in the blank lines after it, which the formatters would add again and again. */
function lastContentOf(body: string, { start, end, lines }: Block): number {
  if (lines.at(-1)?.end !== end) return end;
  return lines.findLast((line) => textOf(body, line).trim() !== '')?.end ?? body.indexOf('\n', start);
}

/** Whether a paragraph's line breaks or indentation say something, which joining or aligning its lines would lose. */
function isLaidOut(body: string, block: Block): boolean {
  const column = prefixAt(body, block.start).length;
  if (column > 0 && !isNested(block)) return true;
  if (block.lines.length === 1) return false;
  return (
    block.lines.filter((line) => textOf(body, line).includes(COLUMN_GAP)).length > 1 ||
    block.lines.some((line) => prefixAt(body, line.start).length !== column || NOT_PROSE.test(textOf(body, line))) ||
    block.inlines.some(
      (inline) => inline.type !== 'text' && inline.type !== 'link' && textOf(body, inline).includes('\n'),
    )
  );
}

/** A block as written, shifted as far as the list item or quote around it was. */
function moved(body: string, range: Range, nested: boolean, prefix: string): string {
  const source = textOf(body, range);
  const written = prefixAt(body, range.start);
  if (!nested) return written + source;
  const [from, to] = [continued(written), continued(prefix)];
  const shift = (line: string): string => (line.startsWith(from) ? to + line.slice(from.length) : line);
  return prefix + source.replace(/(?<=\n).+/g, shift);
}

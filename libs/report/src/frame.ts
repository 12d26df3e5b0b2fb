import type { Finding } from '@agentlint/engine';
import type { Palette } from './colors';
import { plain } from './escape';

const TAB = '    ';
const CUT = '…';
const NARROWEST = 20;
/** No more code units than this are looked at for each column, so a huge line costs no more than a short one. */
const UNITS_PER_COLUMN = 4;

interface Cell {
  readonly text: string;
  readonly width: number;
}

/** The finding's first line with the range underlined, cut to the terminal's width around that range. */
export function codeFrame(finding: Finding, source: string, columns: number, palette: Palette): string[] {
  const gutter = String(finding.line).padStart(4);
  const room = Math.max(NARROWEST, columns - gutter.length - ' | '.length - 2 * CUT.length);
  const reach = room * UNITS_PER_COLUMN;
  const start = Math.min(finding.column - 1, source.length);
  const end = finding.endLine > finding.line ? source.length : Math.max(start, finding.endColumn - 1);

  const before = cellsOf(source, start - reach, start);
  const marked = cellsOf(source, start, Math.min(end, start + reach));
  const after = end < start + reach ? cellsOf(source, end, end + reach) : [];

  const left = fitting(before.toReversed(), Math.max(room >> 2, room - widthOf(marked) - widthOf(after))).reverse();
  const middle = fitting(marked, room - widthOf(left));
  const right = middle.length < marked.length ? [] : fitting(after, room - widthOf(left) - widthOf(middle));
  const opening = left.length < before.length || start > reach ? CUT : '';
  const closing = middle.length + right.length < marked.length + after.length ? CUT : '';

  const shown = [...left, ...middle, ...right].map((cell) => cell.text).join('');
  const indent = ' '.repeat(opening.length + widthOf(left));
  const underline = palette[finding.severity]('^'.repeat(Math.max(1, widthOf(middle))));
  return [
    `${palette.faint(`${gutter} |`)} ${opening}${plain(shown)}${closing}`,
    `${palette.faint(`${' '.repeat(gutter.length)} |`)} ${indent}${underline}`,
  ];
}

let graphemes: Intl.Segmenter | undefined;

function cellsOf(source: string, from: number, to: number): Cell[] {
  const text = source.slice(Math.max(0, from), to);
  if (!/[^ -~]/.test(text)) return [...plain(text)].map((character) => ({ text: character, width: 1 }));
  const { default: stringWidth } = require('string-width') as typeof import('string-width');
  graphemes ??= new Intl.Segmenter('en');
  return [...graphemes.segment(text)].map(({ segment }) => {
    const shown = segment === '\t' ? TAB : plain(segment);
    return { text: shown, width: stringWidth(shown) };
  });
}

function widthOf(cells: readonly Cell[]): number {
  return cells.reduce((sum, cell) => sum + cell.width, 0);
}

/** The first cells, as many as fit. */
function fitting(cells: readonly Cell[], room: number): Cell[] {
  let used = 0;
  return cells.filter((cell) => (used += cell.width) <= room);
}

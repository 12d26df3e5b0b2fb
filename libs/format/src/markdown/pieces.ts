import { refuseIfTooManyMarks } from '../size';
import { hasDirective } from './mask';

const PIECE_LENGTH = 2000;
/** A skeleton holds no code, so this is always a heading outside any list or quote. */
const BEFORE_HEADING = /(?<=[^\n]\n)\n(?=#{1,6} )/g;

/**
 * The formatters take more than ten times as long over ten times the text, so a long skeleton is cut at headings, over
 * which no layout reaches. A comment that directs them may, and then it stays whole.
 */
export async function tidyInPieces(skeleton: string, tidy: (text: string) => Promise<string>): Promise<string> {
  const pieces = hasDirective(skeleton) ? [skeleton] : piecesOf(skeleton);
  pieces.forEach(refuseIfTooManyMarks);
  const tidied: string[] = [];
  for (const piece of pieces) tidied.push(await tidy(piece));
  return tidied.join('\n');
}

function piecesOf(skeleton: string): string[] {
  const pieces: string[] = [];
  let start = 0;
  for (const { index } of skeleton.matchAll(BEFORE_HEADING)) {
    if (index - start < PIECE_LENGTH || skeleton.slice(start, index).trim() === '') continue;
    pieces.push(skeleton.slice(start, index));
    start = index + 1;
  }
  return [...pieces, skeleton.slice(start)];
}

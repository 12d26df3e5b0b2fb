import { REPLACEMENT_CHARACTER, type Decoded } from '../encoding';
import type { SyntaxProblem } from '../range';

/** PEP 263: a comment on the first line, or on the second below another comment or a blank line. */
const DECLARATION = /^(?:[ \t\f]*(?:#[^\r\n]*)?(?:\r\n?|\n))??[ \t\f]*#[^\r\n]*?coding[:=][ \t]*([-\w.]+)/;

/** Whether the file tells Python that it is in an encoding with other characters than those of UTF-8. */
export function declaresLegacyEncoding(text: string): boolean {
  const declared = DECLARATION.exec(text)?.[1];
  return declared !== undefined && !/^(?:utf[-_]?8|(?:us-)?ascii)/i.test(declared);
}

/** The text to parse, with the same offsets, or why Python cannot decode the file. */
export function codeOf({ text, encoding }: Pick<Decoded, 'text' | 'encoding'>): string | SyntaxProblem {
  if (encoding.startsWith('utf-16')) return { start: 0, end: 0, message: 'the file is saved as UTF-16' };
  if (encoding !== 'invalid') return text;
  // Whatever such a byte stands for, it is either text or part of a name.
  if (declaresLegacyEncoding(text)) return text.replaceAll(REPLACEMENT_CHARACTER, 'é');
  const start = Math.max(0, text.indexOf(REPLACEMENT_CHARACTER));
  return { start, end: start + 1, message: 'this byte is not UTF-8, and the file declares no other encoding' };
}

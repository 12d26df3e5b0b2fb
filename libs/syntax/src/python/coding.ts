import type { Decoded } from '../encoding';
import { Lines } from '../lines';
import type { SyntaxProblem } from '../range';

/** A file's text as Python decodes it. */
export interface Recoded {
  readonly text: string;
  /** From an offset in `text` to the same line and column in the text that was given. */
  place(offset: number): number;
}

/** PEP 263: a comment on the first line, or on the second below another comment or a blank line. */
const DECLARATION = /^(?:[ \t\f]*(?:#[^\r\n]*)?(?:\r\n?|\n))??[ \t\f]*#[^\r\n]*?coding[:=][ \t]*([-\w.]+)/;

/** Python's names for encodings that TextDecoder knows by another. */
const LABELS: Readonly<Record<string, string>> = { cp932: 'shift_jis', cp936: 'gbk', cp949: 'euc-kr', cp950: 'big5' };

const unmoved = (text: string): Recoded => ({ text, place: (offset) => offset });

export function recode({ text, encoding }: Pick<Decoded, 'text' | 'encoding'>): Recoded | SyntaxProblem {
  if (encoding.startsWith('utf-16')) return { start: 0, end: 0, message: 'the file is saved as UTF-16' };
  if (encoding !== 'latin1') return unmoved(text);

  const declared = DECLARATION.exec(text)?.[1]?.toLowerCase();
  if (declared === undefined || /^(?:utf[-_]?8|(?:us-)?ascii)/.test(declared)) {
    const start = firstStrayByte(text);
    const message = declared
      ? `this byte is not valid ${declared}`
      : 'this byte is not UTF-8, and the file declares no other encoding';
    return { start, end: start + 1, message };
  }
  const decoder = decoderFor(declared);
  // Whatever such a byte stands for, it is either text or part of a name.
  if (!decoder) return unmoved(text.replace(/[\x80-\xff]/g, 'é'));

  const decoded = decoder.decode(Buffer.from(text, 'latin1'));
  const [from, to] = [new Lines(decoded), new Lines(text)];
  return {
    text: decoded,
    place(offset) {
      const { line, column } = from.positionOf(offset);
      return to.rangeOfLine(line).start + column - 1;
    },
  };
}

function decoderFor(name: string): InstanceType<typeof TextDecoder> | undefined {
  for (const label of [LABELS[name] ?? name, name.replaceAll('_', '-'), name.replace(/[-_]/g, '')]) {
    try {
      return new TextDecoder(label);
    } catch {
      continue;
    }
  }
  return undefined;
}

/** Decoding as UTF-8 and encoding again keeps every byte before the first bad one. */
function firstStrayByte(text: string): number {
  const bytes = Buffer.from(text, 'latin1');
  const again = Buffer.from(bytes.toString('utf8'));
  return Math.max(
    0,
    bytes.findIndex((byte, index) => byte !== again[index]),
  );
}

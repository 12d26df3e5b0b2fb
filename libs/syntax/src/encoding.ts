import { isUtf8 } from 'node:buffer';

/** `invalid` is text that is not valid UTF-8. Each byte that is out of place reads as U+FFFD, as it does to the tools. */
export type Encoding = 'utf-8' | 'utf-16le' | 'utf-16be' | 'invalid' | 'binary';

export interface Decoded {
  /** Without the byte order mark; line ends are as saved. Empty for binary data. */
  readonly text: string;
  readonly encoding: Encoding;
  readonly bom: boolean;
}

export const REPLACEMENT_CHARACTER = '\uFFFD';
const BOM = '\uFEFF';
const UTF_16_MARKS: Readonly<Record<string, Encoding>> = { fffe: 'utf-16le', feff: 'utf-16be' };

/** UTF-8, unless a byte order mark says UTF-16. Nothing is guessed. */
export function decode(bytes: Buffer): Decoded {
  const marked = UTF_16_MARKS[bytes.toString('hex', 0, 2)];
  const text = new TextDecoder(marked ?? 'utf-8', { ignoreBOM: true }).decode(bytes);
  if (text.includes('\0')) return { text: '', encoding: 'binary', bom: false };
  const bom = text.startsWith(BOM);
  return { text: bom ? text.slice(1) : text, encoding: marked ?? (isUtf8(bytes) ? 'utf-8' : 'invalid'), bom };
}

/** The inverse of `decode`, so that a fix leaves the other bytes as they were. Throws for a file that is not UTF-8. */
export function encode({ text, encoding, bom }: Decoded): Buffer {
  if (encoding !== 'utf-8') throw new Error('it is not valid UTF-8');
  return Buffer.from(bom ? BOM + text : text);
}

/** Whether the text is all that the file holds, so that saving it as UTF-8 loses nothing. */
export function isLossless({ text, encoding }: Decoded): boolean {
  return encoding === 'utf-8' || (encoding.startsWith('utf-16') && !text.includes(REPLACEMENT_CHARACTER));
}

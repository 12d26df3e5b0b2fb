import { isUtf8 } from 'node:buffer';

/** `latin1` stands for any text that is not valid UTF-8; it maps every byte to a character and back. */
export type Encoding = 'utf-8' | 'utf-16le' | 'utf-16be' | 'latin1' | 'binary';

export interface Decoded {
  /** Without the byte order mark; line ends are as saved. Empty for binary data. */
  readonly text: string;
  readonly encoding: Encoding;
  readonly bom: boolean;
}

const BOM = '\uFEFF';
const SNIFFED_BYTES = 64;

export function decode(bytes: Buffer): Decoded {
  const encoding = encodingOf(bytes);
  const text = encoding === 'binary' ? '' : toText(bytes, encoding);
  if (encoding.startsWith('utf-16') && text.includes('\0')) return { text: '', encoding: 'binary', bom: false };
  const bom = text.startsWith(BOM);
  return { text: bom ? text.slice(1) : text, encoding, bom };
}

/** The inverse of `decode`, so that a fix leaves the other bytes as they were. */
export function encode({ text, encoding, bom }: Decoded): Buffer {
  const whole = bom ? BOM + text : text;
  if (encoding === 'utf-16le') return Buffer.from(whole, 'utf16le');
  if (encoding === 'utf-16be') return Buffer.from(whole, 'utf16le').swap16();
  return Buffer.from(whole, encoding === 'latin1' ? 'latin1' : 'utf8');
}

function encodingOf(bytes: Buffer): Encoding {
  const even = bytes.length % 2 === 0;
  if (even && bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le';
  if (even && bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be';
  if (!bytes.includes(0)) return isUtf8(bytes) ? 'utf-8' : 'latin1';
  if (even && hasZerosAt(bytes, 1)) return 'utf-16le';
  return even && hasZerosAt(bytes, 0) ? 'utf-16be' : 'binary';
}

/** UTF-16 without a mark gives itself away by a zero in every other byte of its leading ASCII. */
function hasZerosAt(bytes: Buffer, parity: number): boolean {
  return bytes.subarray(0, SNIFFED_BYTES).every((byte, index) => (byte === 0) === (index % 2 === parity));
}

function toText(bytes: Buffer, encoding: Exclude<Encoding, 'binary'>): string {
  return encoding === 'utf-16be' ? Buffer.from(bytes).swap16().toString('utf16le') : bytes.toString(encoding);
}

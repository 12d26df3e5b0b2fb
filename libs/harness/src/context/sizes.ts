import type { Content } from '@agentlint/engine';
import { REPLACEMENT_CHARACTER } from '@agentlint/syntax';

/** No tool's tokenizer is public and fixed, so this is the usual figure for English prose. */
export const BYTES_PER_TOKEN = 4;

export function tokensIn(bytes: number): number {
  return Math.ceil(bytes / BYTES_PER_TOKEN);
}

const BOM_BYTES = 3;

/** A replacement character mostly stands for one stray byte. */
const withOneByteEach = (text: string): string => text.replaceAll(REPLACEMENT_CHARACTER, '?');

/** The offset in the text of the first character that does not fit whole into so many bytes of the file. */
export function offsetAfterBytes({ text, encoding, bom }: Content, bytes: number): number {
  if (encoding.startsWith('utf-16')) return Math.min(Math.max(0, (bytes >> 1) - Number(bom)), text.length);
  const room = Math.max(0, bytes - (bom ? BOM_BYTES : 0));
  return new TextEncoder().encodeInto(encoding === 'invalid' ? withOneByteEach(text) : text, new Uint8Array(room)).read;
}

/** A tool's file is taken to be written in place of the AGENTS.md from half its size on, within bounds. */
export function isFullGuide(bytes: number, sharedBytes: number): boolean {
  return bytes >= Math.max(1000, Math.min(sharedBytes / 2, 4000));
}

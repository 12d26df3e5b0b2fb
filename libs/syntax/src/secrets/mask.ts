import { applyEdits } from '../edits';
import { type Range, textOf } from '../range';
import { suspectedSecretsIn } from './suspected';
import { findSecrets, withoutOverlaps } from './find';

/** This many characters in a row give a secret away. */
const TELLING_LENGTH = 8;
const KEY_ARMOUR = /-----[A-Z\d ]+-----/g;

/** What to hide in a text: its secrets, and values that may be one. */
function rangesToHide(text: string): Range[] {
  return [...findSecrets(text), ...suspectedSecretsIn(text)];
}

/** The values to hide wherever they are repeated. A private key gives its lines. */
export function secretValuesOf(text: string): string[] {
  return valuesAt(text, rangesToHide(text));
}

function valuesAt(text: string, ranges: readonly Range[]): string[] {
  const parts = ranges.flatMap((range) =>
    textOf(text, range)
      .replace(KEY_ARMOUR, ' ')
      .split(/\s+|\\[nr]/),
  );
  return [...new Set(parts)].filter((part) => part.length >= TELLING_LENGTH);
}

/**
 * Hides a text's secrets, also where one is repeated without its key, and those `known` from other texts. Keeps the
 * length and the line ends, so that every offset stays true.
 */
export function maskSecrets(text: string, known: readonly string[] = []): string {
  const ranges = rangesToHide(text);
  return maskRanges(text, [...ranges, ...repeatsIn(text, [...valuesAt(text, ranges), ...known])]);
}

export function maskRanges(text: string, ranges: readonly Range[]): string {
  const edits = withoutOverlaps(ranges).map(({ start, end }) => ({
    start,
    end,
    text: textOf(text, { start, end }).replace(/[^\r\n]/g, '*'),
  }));
  return applyEdits(text, edits);
}

/** One pass, however many values there are. They are looked up by their ends, since tokens start alike. */
function repeatsIn(text: string, values: readonly string[]): Range[] {
  const all = new Set(values);
  const lengthsByEnding = new Map<string, number[]>();
  for (const value of all) {
    const ending = value.slice(-TELLING_LENGTH);
    const lengths = lengthsByEnding.get(ending) ?? [];
    if (!lengths.includes(value.length)) lengthsByEnding.set(ending, lengths.concat(value.length));
  }
  const repeats: Range[] = [];
  for (let end = TELLING_LENGTH; all.size > 0 && end <= text.length; end++) {
    for (const length of lengthsByEnding.get(text.slice(end - TELLING_LENGTH, end)) ?? []) {
      if (length <= end && all.has(text.slice(end - length, end))) repeats.push({ start: end - length, end });
    }
  }
  return repeats;
}

/** Finds any telling part of some secrets in a message, which may have cut one short. */
export class SecretParts {
  /** Each run of eight characters as one number, sorted. A set of strings would outgrow the heap on a file of keys. */
  private readonly parts: BigUint64Array;

  constructor(values: readonly string[]) {
    const telling = values.filter((value) => value.length >= TELLING_LENGTH);
    this.parts = new BigUint64Array(telling.reduce((sum, value) => sum + value.length - TELLING_LENGTH + 1, 0));
    let count = 0;
    for (const value of telling) {
      const bytes = Buffer.from(value, 'latin1');
      for (let at = 0; at + TELLING_LENGTH <= bytes.length; at++) this.parts[count++] = bytes.readBigUInt64LE(at);
    }
    this.parts.sort();
  }

  rangesIn(message: string): Range[] {
    if (this.parts.length === 0) return [];
    const bytes = Buffer.from(message, 'latin1');
    const ranges: Range[] = [];
    for (let start = 0; start + TELLING_LENGTH <= bytes.length; start++) {
      if (this.has(bytes.readBigUInt64LE(start))) ranges.push({ start, end: start + TELLING_LENGTH });
    }
    return ranges;
  }

  private has(part: bigint): boolean {
    let [low, high] = [0, this.parts.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if ((this.parts[middle] ?? part) < part) low = middle + 1;
      else high = middle;
    }
    return this.parts[low] === part;
  }
}

/** Masks the messages that may quote some secrets: whole, in part, or in another letter case. */
export function maskerOf(values: readonly string[]): (message: string) => string {
  const folded = (text: string): string => text.replace(/[A-Z]+/g, (letters) => letters.toLowerCase());
  const parts = new SecretParts(values.map(folded));
  return (message) => (values.length === 0 ? message : maskRanges(message, parts.rangesIn(folded(message))));
}

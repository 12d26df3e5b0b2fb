import { applyEdits } from '../edits';
import { type Range, textOf } from '../range';
import { assignedSecretsIn, quotedPassword, SHORTEST_PASSWORD, urlPasswordsIn } from './assigned';
import { privateKeysIn } from './private-keys';
import { shapedTokensIn } from './shapes';
import type { Secret } from './types';

export type { Secret } from './types';

/** Regular expressions run out of stack on a word of megabytes. */
const LONGEST_WORD = 65_536;
const OVERLAP = 4096;
const SHORTEST_SHAPED = 20;
const SHORTEST_WITHOUT_DIGITS = 20;

/** The credentials in a text, in order and without overlaps. Placeholders, samples and references are none. */
export function findSecrets(text: string): Secret[] {
  const secrets = privateKeysIn(text);
  for (const word of longWordsOf(text)) {
    if (!maySeemRandom(text, word)) continue;
    for (const secret of secretsInWord(text, textOf(text, word), word.start)) secrets.push(secret);
  }
  return withoutOverlaps(secrets);
}

/** Keeps the length and the line ends, so that every offset stays true. */
export function maskSecrets(text: string, secrets: readonly Range[] = findSecrets(text)): string {
  const edits = withoutOverlaps(secrets).map(({ start, end }) => ({
    start,
    end,
    text: textOf(text, { start, end }).replace(/[^\r\n]/g, '*'),
  }));
  return applyEdits(text, edits);
}

function secretsInWord(text: string, word: string, start: number): Secret[] {
  const shaped = word.length < SHORTEST_SHAPED ? [] : shapedTokensIn(word, start);
  const real = shaped.filter(({ isSample }) => !isSample).map(({ start, end, label }) => ({ start, end, label }));
  const known = new Set(shaped.map((token) => token.start));
  const quoted = quotedPassword(text, word, start);
  const others = [
    ...(quoted ? [quoted] : []),
    ...(word.includes('@') ? urlPasswordsIn(word, start) : []),
    ...assignedSecretsIn(text, word, start),
  ];
  return [...real, ...others.filter((secret) => !known.has(secret.start))];
}

/** Every secret lies in a long stretch without spaces or quotes. Looking ahead and then back skips most of any prose. */
function longWordsOf(text: string): Range[] {
  const words: Range[] = [];
  let start = 0;
  while (start + SHORTEST_PASSWORD <= text.length) {
    let end = start + SHORTEST_PASSWORD;
    let at = end - 1;
    while (at >= start && isWordCharacter(text.charCodeAt(at))) at--;
    if (at >= start) {
      start = at + 1;
      continue;
    }
    const limit = Math.min(text.length, start + LONGEST_WORD);
    while (end < limit && isWordCharacter(text.charCodeAt(end))) end++;
    words.push({ start, end });
    // The pieces of a cut word overlap, so that the cut hides no secret.
    start = end - start === LONGEST_WORD ? end - OVERLAP : end + 1;
  }
  return words;
}

const [SPACE, DOUBLE_QUOTE, SINGLE_QUOTE, BACKTICK, DELETE, ELLIPSIS] = [0x20, 0x22, 0x27, 0x60, 0x7f, 0x2026];
const [ZERO, NINE, LOWER_A, LOWER_Z] = [0x30, 0x39, 0x61, 0x7a];

/** Rules out most paths, addresses and names: it asks for a digit with a letter before it, or many letters in a row. */
function maySeemRandom(text: string, { start, end }: Range): boolean {
  let letters = 0;
  for (let at = start; at < end; at++) {
    const code = text.charCodeAt(at);
    if (letters > 0 && code >= ZERO && code <= NINE) return true;
    const lowerCase = code | SPACE;
    letters = lowerCase >= LOWER_A && lowerCase <= LOWER_Z ? letters + 1 : 0;
    if (letters >= SHORTEST_WITHOUT_DIGITS) return true;
  }
  return false;
}

function isWordCharacter(code: number): boolean {
  if (code >= DELETE) return code === ELLIPSIS;
  return code > SPACE && code !== DOUBLE_QUOTE && code !== SINGLE_QUOTE && code !== BACKTICK;
}

/** Of two that overlap, the first grows to cover both. */
function withoutOverlaps<T extends Range>(ranges: readonly T[]): T[] {
  const merged: T[] = [];
  for (const range of ranges.toSorted((a, b) => a.start - b.start)) {
    const last = merged.at(-1);
    if (last && range.start < last.end) merged[merged.length - 1] = { ...last, end: Math.max(last.end, range.end) };
    else merged.push(range);
  }
  return merged;
}

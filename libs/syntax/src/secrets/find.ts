import { type Range, textOf } from '../range';
import { digitFinder, runFinder } from '../runs';
import { assignedSecretsIn, quotedPassword, SHORTEST_PASSWORD, urlPasswordsIn } from './assigned';
import { privateKeysIn } from './private-keys';
import { shapedTokensIn } from './shapes';
import type { Secret } from './types';

/** Regular expressions run out of stack on a word of megabytes. */
const LONGEST_WORD = 65_536;
const OVERLAP = 4096;
const SHORTEST_SHAPED = 20;
const SHORTEST_WITHOUT_DIGITS = 20;

/** The credentials in a text, in order and without overlaps. Placeholders, samples and references are none. */
export function findSecrets(text: string): Secret[] {
  const secrets = privateKeysIn(text);
  for (const range of suspectWordsOf(text)) {
    const word = textOf(text, range);
    for (const secret of secretsInWord(text, word, range.start)) secrets.push(secret);
  }
  return secrets.length < 2 ? secrets : withoutOverlaps(secrets);
}

function secretsInWord(text: string, word: string, start: number): Secret[] {
  const quoted = quotedPassword(text, word, start);
  const others = [
    ...(quoted ? [quoted] : []),
    ...(word.includes('@') ? urlPasswordsIn(word, start) : []),
    ...assignedSecretsIn(text, word, start),
  ];
  if (word.length < SHORTEST_SHAPED) return others;
  const shaped = shapedTokensIn(word, start);
  const real = shaped.filter(({ isSample }) => !isSample).map(({ start, end, label }) => ({ start, end, label }));
  const known = new Set(shaped.map((token) => token.start));
  return [...real, ...others.filter((secret) => !known.has(secret.start))];
}

/**
 * Every secret lies in a long stretch without spaces or quotes that has a digit after a letter, or many letters in a
 * row. That rules out prose and most paths, addresses and names.
 */
function suspectWordsOf(text: string): Range[] {
  const words: Range[] = [];
  let digit = nextDigitAfterLetter(text, 0);
  let letters = nextRunOfLetters(text, 0);
  while (Math.min(digit, letters) < text.length) {
    const found = Math.min(digit, letters);
    let start = startOfWord(text, found);
    const end = endOfWord(text, found);
    // The pieces of a cut word overlap, so that the cut hides no secret.
    for (; end - start > LONGEST_WORD; start += LONGEST_WORD - OVERLAP)
      words.push({ start, end: start + LONGEST_WORD });
    if (end - start >= SHORTEST_PASSWORD) words.push({ start, end });
    if (digit < end) digit = nextDigitAfterLetter(text, end);
    if (letters < end) letters = nextRunOfLetters(text, end);
  }
  return words;
}

/** Printable ASCII but for spaces and quotes, and an ellipsis. */
const WORD_CHARACTER = '[!#-&(-_a-~…]';
const BACK_TO_START = new RegExp(`(?<=(${WORD_CHARACTER}*))`, 'y');
const UP_TO_END = new RegExp(`${WORD_CHARACTER}*`, 'y');
const nextRunOfLetters = runFinder('A-Za-z', SHORTEST_WITHOUT_DIGITS);
const nextDigitAfterLetter = digitFinder('[A-Za-z]');

function startOfWord(text: string, inside: number): number {
  BACK_TO_START.lastIndex = inside;
  return inside - (BACK_TO_START.exec(text)?.[1]?.length ?? 0);
}

function endOfWord(text: string, inside: number): number {
  UP_TO_END.lastIndex = inside;
  UP_TO_END.test(text);
  return UP_TO_END.lastIndex;
}

/** Of two that overlap, the first grows to cover both. */
export function withoutOverlaps<T extends Range>(ranges: readonly T[]): T[] {
  const merged: T[] = [];
  for (const range of ranges.toSorted((a, b) => a.start - b.start)) {
    const last = merged.at(-1);
    if (last && range.start < last.end) merged[merged.length - 1] = { ...last, end: Math.max(last.end, range.end) };
    else merged.push(range);
  }
  return merged;
}

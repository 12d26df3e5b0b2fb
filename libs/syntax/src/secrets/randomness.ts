const PLACEHOLDER =
  /example|sample|placeholder|your|dummy|fake|mock|test|demo|change.?me|replace|redacted|insert|x{4}|\*{3}|\.{3}|abc123|123abc|1234abcd|abcd1234|a1b2c3|1a2b3c|deadbeef|qwerty|(.)\1{5}/i;
const SEQUENCE_LENGTH = 6;
const SYLLABLES = /[A-Z]?[a-z]+|[A-Z]+(?![a-z])/g;
/** More adds nothing to a judgement. */
const LONGEST_JUDGED = 128;

/** Whether a person made the value up to show where a real one goes. */
export function isPlaceholder(value: string): boolean {
  const judged = value.slice(0, LONGEST_JUDGED);
  return PLACEHOLDER.test(judged) || hasSequence(judged.toLowerCase()) || new Set(judged).size < 6;
}

/** Whether a machine made the value, as far as its letters and digits tell. */
export function looksRandom(value: string): boolean {
  const judged = value.slice(0, LONGEST_JUDGED);
  const isMixed = /\d\D*[A-Za-z]/.test(judged) && /[A-Za-z]\d/.test(judged);
  return isMixed && shareOfWords(judged) < 0.5 && !isPlaceholder(judged);
}

/** How much of the value can be pronounced. */
export function shareOfWords(value: string): number {
  const judged = value.slice(0, LONGEST_JUDGED);
  const words = (judged.match(SYLLABLES) ?? []).filter(isWord);
  return words.join('').length / judged.replace(/[^A-Za-z\d]/g, '').length;
}

function isWord(letters: string): boolean {
  const vowels = letters.replace(/[^aeiouy]/gi, '').length;
  return (
    letters.length >= 3 && vowels * 5 >= letters.length && !/[^aeiouy]{4}|q[^u]|[jvwx][^aeiouyhnrstpc]/i.test(letters)
  );
}

function hasSequence(value: string): boolean {
  let run = 1;
  for (let at = 1; at < value.length && run < SEQUENCE_LENGTH; at++) {
    run = value.charCodeAt(at) === value.charCodeAt(at - 1) + 1 ? run + 1 : 1;
  }
  return run >= SEQUENCE_LENGTH;
}

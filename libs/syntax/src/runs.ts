/**
 * Returns a search for the next place where so many characters of a class stand in a row. It gives the text's length
 * where there is none, and is ten times as fast on prose as `/[class]{length}/`.
 */
export function runFinder(characters: string, length: number): (text: string, from: number) => number {
  // Each step looks as far ahead as a run would reach, and goes on from the last character there that is of no run.
  // The counts are written out, since V8 then reads only the character that it tests.
  const steps = Array.from({ length }, (_, skipped) => `${'[^]'.repeat(skipped)}[^${characters}]`).reverse();
  const upToRun = new RegExp(`(?:${steps.join('|')})*`, 'y');
  return (text, from) => {
    upToRun.lastIndex = from;
    return upToRun.test(text) && upToRun.lastIndex + length <= text.length ? upToRun.lastIndex : text.length;
  };
}

/** More would fill the pattern's stack on a large file. */
const DIGITS_AT_A_TIME = 1000;

/**
 * Returns a search for the next digit that follows `before`, a pattern. It gives the text's length where there is
 * none. Prose has few digits, so it strides from one to the next and looks back from there.
 */
export function digitFinder(before: string, flags = ''): (text: string, from: number) => number {
  const upToDigit = String.raw`(?:${String.raw`\D`.repeat(8)})*\D*`;
  const stride = new RegExp(
    String.raw`${upToDigit}(?:\d(?<!${before}\d)${upToDigit}){0,${DIGITS_AT_A_TIME}}`,
    `y${flags}`,
  );
  return (text, from) => {
    for (let at = from; at < text.length; at = stride.lastIndex) {
      stride.lastIndex = at;
      stride.test(text);
      if (stride.lastIndex === at) return at;
    }
    return text.length;
  };
}

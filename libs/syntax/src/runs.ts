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

import type { SyntaxProblem } from './range';

/** The better explanation for any syntax error in a text that holds a merge conflict. */
export function mergeConflictIn(text: string): SyntaxProblem | undefined {
  const start = /^<{7}(?= |$)/m.exec(text)?.index;
  if (start === undefined) return undefined;
  return { start, end: start + 7, message: 'a merge conflict marker was left here' };
}

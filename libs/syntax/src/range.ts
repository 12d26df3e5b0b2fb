/** Offsets into a file's text, in UTF-16 code units; `end` is exclusive. */
export interface Range {
  readonly start: number;
  readonly end: number;
}

/** Why a text could not be parsed, and where. */
export interface SyntaxProblem extends Range {
  readonly message: string;
}

/** Only the range, so that spreading it into a finding carries nothing else along. */
export function rangeOf({ start, end }: Range): Range {
  return { start, end };
}

export function textOf(text: string, { start, end }: Range): string {
  return text.slice(start, end);
}

/** The range without the white space at either end. */
export function trimRange(text: string, range: Range): Range {
  const whole = textOf(text, range);
  const start = range.end - whole.trimStart().length;
  return { start, end: start + whole.trim().length };
}

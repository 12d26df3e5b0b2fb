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

export const MAX_FILE_BYTES = 8 * 1024 * 1024;
export const MAX_NESTING = 200;
export const MAX_ALIAS_NODES = 10_000;

/** Thrown by a parser for input past a limit. The message names the limit. */
export class LimitError extends Error {
  constructor(
    message: string,
    readonly offset = 0,
  ) {
    super(message);
  }
}

export function nestingError(offset: number): LimitError {
  return new LimitError(`the nesting is deeper than the limit of ${MAX_NESTING} levels`, offset);
}

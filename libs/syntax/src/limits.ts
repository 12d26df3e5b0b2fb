import { figure } from './words';

// docs/limits.md states these. Together they keep any one file within a heap of 512 MB.
export const MAX_FILE_BYTES = 8 * 1024 * 1024;
export const MAX_NESTING = 200;
export const MAX_ALIAS_NODES = 10_000;
/** The YAML library needs a hundred bytes and more for each line or character of a single scalar. */
const MAX_YAML_LENGTH = 1_000_000;

const NODE_LIMITS = {
  YAML: [100_000, 'nodes'],
  TOML: [100_000, 'nodes'],
  JSON: [500_000, 'nodes'],
  Markdown: [500_000, 'lines and marks'],
  'shell code': [200_000, 'nodes'],
  text: [50_000, 'paths, commands or broken imports'],
  check: [50_000, 'findings in one file'],
  'Python code': [500_000, 'tokens'],
} as const;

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

export function limitYamlLength(start: number, end: number): void {
  if (end - start <= MAX_YAML_LENGTH) return;
  throw new LimitError(`the YAML is longer than the limit of ${figure(MAX_YAML_LENGTH)} characters`, start);
}

/** Counts what a parser builds, and throws a `LimitError` once that is too much. */
export class NodeCounter {
  readonly limit: number;
  private count = 0;

  constructor(private readonly language: keyof typeof NODE_LIMITS) {
    this.limit = NODE_LIMITS[language][0];
  }

  add(offset = 0): void {
    if (++this.count <= this.limit) return;
    const limit = `${figure(this.limit)} ${NODE_LIMITS[this.language][1]}`;
    throw new LimitError(`the ${this.language} has more than the limit of ${limit}`, offset);
  }
}

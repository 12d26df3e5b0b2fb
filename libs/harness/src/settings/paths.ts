import type { Range } from '@agentlint/syntax';

export interface MissingPath {
  readonly range: Range;
  readonly written: string;
  /** From the workspace root. */
  readonly nearest?: string;
}

/** A home or absolute path, an address, or one that is only known when the tool runs. */
export const ELSEWHERE = /^(?:[~/\\]|[a-z][a-z+]*:)|\{(?:env|file):|\$/i;

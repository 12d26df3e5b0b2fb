import type { Range, SyntaxProblem } from '../range';
import type { MapNode } from '../tree';

/**
 * Whose reading to follow. `strict` is plain YAML with no second try, `lax-indent` also lets a quoted or
 * bracketed value go on unindented, and `gemini` is for Gemini's skills.
 * A number is the last version that is known to read so.
 */
export type FrontmatterDialect = (typeof FRONTMATTER_DIALECTS)[number] | 'claude-2.1.30' | 'claude-2.1.112';

/** Those of today's tools. */
export const FRONTMATTER_DIALECTS = [
  'strict',
  'claude',
  'codex',
  'lax-indent',
  'gemini',
  'opencode',
  'cursor',
] as const;

export interface Frontmatter {
  readonly status: 'absent' | 'unclosed' | 'invalid' | 'parsed';
  /** When parsed. An empty block is an empty map. */
  readonly data?: MapNode;
  /** When invalid, which includes a block that is not a mapping. */
  readonly problem?: SyntaxProblem;
  /** The opening fence; 0..0 when absent. */
  readonly opening: Range;
  /** Between the fences; empty when absent or unclosed. */
  readonly content: Range;
  /** 0 when absent or unclosed. */
  readonly bodyStart: number;
  /** The values that only the tool's second try could read. */
  readonly repaired: readonly Range[];
  /** A `---` inside a line that ended the block, in the dialects where it does. */
  readonly cutShort?: Range;
  /** When absent: the opening fence of a `key: value` block that follows blank lines or a comment. */
  readonly displaced?: Range;
}

/** What a dialect makes of the text between the fences. */
export type Reading = Pick<Frontmatter, 'data' | 'problem' | 'repaired'>;

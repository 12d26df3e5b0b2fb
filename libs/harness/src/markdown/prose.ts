import type { Severity } from '@agentlint/engine';
import type { KindId } from '../tool';

/** What is known of a kind's text. */
export interface Prose {
  /** How grave an empty file is. By default a warning for instructions, and `off` for the rest. */
  readonly whenEmpty?: Severity | 'off';
  /** For an older form, where the text belongs now. */
  readonly successor?: string;
  /** What stands for a command's arguments. */
  readonly placeholder?: string;
}

/** What a tool may do past a size, the gravest first. */
export const PAST_LIMIT = ['skips', 'cuts', 'may-cut', 'warns'] as const;

export interface SizeLimit {
  /** They may be another tool's. */
  readonly kinds: readonly KindId[];
  /** Narrows them by the file's name. */
  readonly names?: RegExp;
  readonly size: number;
  readonly unit: 'bytes' | 'characters';
  readonly past: (typeof PAST_LIMIT)[number];
}

import type { Range } from '../range';

export interface Secret extends Range {
  /** Reads as part of a sentence, such as 'a GitHub token'. */
  readonly label: string;
}

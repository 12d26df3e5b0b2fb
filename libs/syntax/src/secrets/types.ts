import type { Range } from '../range';

export interface Secret extends Range {
  /** Reads as part of a sentence, such as 'a GitHub token'. */
  readonly label: string;
  /** Known only by a key on the line above, or in the table cell before it. */
  readonly detached?: true;
}

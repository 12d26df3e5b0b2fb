import type { ToolName } from '../observation';

interface Difference {
  /** Its title in the record. */
  readonly list: string;
  /** Names that the rules accept, though the list lacks them. */
  readonly accepted?: string;
  /** Names in the list that the rules report. */
  readonly refused?: string;
  readonly because: string;
}

/** Where the rules depart from a tool's lists on purpose. */
export const DIFFERENCES: Readonly<Partial<Record<ToolName, readonly Difference[]>>> = {
};

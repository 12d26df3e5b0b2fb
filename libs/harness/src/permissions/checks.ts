import type { FileConfig, Problem, SourceFile } from '@agentlint/engine';
import type { Range } from '@agentlint/syntax';

/** Finds one sort of mistake in a file's permission rules. */
export type RuleCheck = (file: SourceFile, config: FileConfig) => Problem[];

export interface NamedServer extends Range {
  readonly name: string;
  /** Only a server of the project can be meant, and none of a person's own. */
  readonly isOfProject?: true;
}

/** Each rule is compared with no more than so many others, so that the time stays linear. */
export const MOST_RIVALS = 300;

import type { Ruling } from '@agentlint/harness/model/calls';
import type { Decision } from '@agentlint/harness/model/types';
import type { Mode, Rule } from '@agentlint/harness/permissions/rulings';
import { matchesTool } from './matching';

/** What decides in the folder where Claude Code is started. */
export interface Setting {
  readonly rules: readonly Rule[];
  readonly mode?: Mode;
  readonly folder: string;
  /** It has further working folders. */
  readonly reachesFurther: boolean;
}

/** Unlike any other `default`, this is no prompt. */
export const NEEDS_NO_RULE: Ruling = { answer: 'default', reason: 'no rule matches, and reading needs no approval' };

/** The first rule of a list that is about every use of the tool. */
export function wholeRule({ rules }: Setting, tool: string, list: Decision): Rule | undefined {
  return rules.find((rule) => rule.decision === list && (rule.pattern ?? '*') === '*' && matchesTool(rule.tool, tool));
}

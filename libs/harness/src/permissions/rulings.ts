// The pieces from which each tool's `decide` is made.
import type { Answer, Granted, Ruling } from '../model/calls';
import type { Located, ModePermission, RulePermission } from '../model/types';

export type Rule = RulePermission & Located;
export type Mode = ModePermission & Located;

export const DEFAULT: Ruling = { answer: 'default' };

export const rulesAmong = (permissions: readonly Granted[]): Rule[] => permissions.filter((one) => one.type === 'rule');

export const modesAmong = (permissions: readonly Granted[], setting: string): Mode[] =>
  permissions.filter((one): one is Mode => one.type === 'mode' && one.setting === setting);

/** The nearest file's value wins. */
export const modeAmong = (permissions: readonly Granted[], setting: string): Mode | undefined =>
  modesAmong(permissions, setting).at(-1);

export const byRule = (rule: Rule | undefined, reason?: string): Ruling =>
  rule ? { answer: rule.decision, by: rule, reason } : DEFAULT;

export const byMode = (answer: Answer, mode: Mode, reason: string): Ruling => ({
  answer,
  by: { ...mode, text: `${mode.setting}: ${mode.text}` },
  reason,
});

export const unknown = (reason: string, by?: Ruling['by']): Ruling => ({ answer: 'unknown', by, reason });

/** What is unknown may be a deny, and so outranks an ask. */
const STRICTEST_FIRST: readonly Answer[] = ['deny', 'unknown', 'ask', 'default', 'allow'];

const firstOf = (rulings: readonly Ruling[], order: readonly Answer[]): Ruling =>
  order.map((answer) => rulings.find((one) => one.answer === answer)).find(Boolean) ?? DEFAULT;

/** For a call that has to pass every one of these. */
export function strictest(rulings: readonly Ruling[]): Ruling {
  const ruling = firstOf(rulings, STRICTEST_FIRST);
  const isPartly = ruling === DEFAULT && rulings.some(({ answer }) => answer === 'allow');
  return isPartly ? { answer: 'default', reason: 'rules allow only a part of the line' } : ruling;
}

/** For a call that the agent can make in any one of several ways. */
export const loosest = (rulings: readonly Ruling[]): Ruling =>
  firstOf(rulings, ['allow', 'unknown', 'default', 'ask', 'deny']);

import type { Located } from '@agentlint/harness/model/types';
import type { Rule } from '@agentlint/harness/permissions/rulings';
import { cite } from './rows';
import { subjectOf, type Loosening } from './rule-changes';

export type Said = { readonly at: Located; readonly summary: string };

const DOES = { allow: 'allows', ask: 'asks before', deny: 'denies' } as const;
const DID = { allow: 'allowed', ask: 'asked about', deny: 'denied' } as const;
const LIFTED: Partial<Record<NonNullable<Rule['lifts']>, string>> = {
  'command-prompts': ', which is any command',
  'prompts-by-proxy': ', and through it any command',
  'prompts-as-root': ', which runs as root',
};

export function labelOf({ action, tool, pattern, isConditional }: Rule): string {
  const text = pattern === undefined ? tool : action === 'run' && /\w/.test(pattern) ? pattern : `${tool}(${pattern})`;
  return cite(text) + (isConditional ? ' on a condition' : '');
}

export function widening(one: Loosening<Rule>, causeOf: (lost: Rule, heir: Rule | undefined) => string): Said {
  if ('gained' in one) {
    const { gained, over } = one;
    const said = `${DOES[gained.decision]} ${labelOf(gained)}`;
    if (over?.decision === gained.decision)
      return { at: gained, summary: `takes ${labelOf(gained)} out of what it ${DOES[gained.decision]}` };
    const more = over ? `, which now wins over ${labelOf(over)}` : (gained.lifts && LIFTED[gained.lifts]) || '';
    return { at: gained, summary: said + more };
  }
  const { lost, now } = one;
  if (lost.decision === 'allow') return { at: lost, summary: `drops the exception ${labelOf(lost)}` };
  if (now && subjectOf(now) === subjectOf(lost))
    return { at: now, summary: `${DOES[now.decision]} ${labelOf(now)}, which it ${DID[lost.decision]}` };
  return { at: lost, summary: `no longer ${DOES[lost.decision]} ${labelOf(lost)}${causeOf(lost, now)}` };
}

/** A narrowing is a loosening on the way back, so `lost` is a rule of the head. */
export function narrowing(one: Loosening<Rule>): Said {
  if ('gained' in one) {
    const { gained, over } = one;
    if (over?.decision === gained.decision) return { at: gained, summary: `drops the exception ${labelOf(gained)}` };
    const how = over ? ` over ${labelOf(over)}` : '';
    return { at: gained, summary: `no longer ${DOES[gained.decision]} ${labelOf(gained)}${how}` };
  }
  const { lost, now } = one;
  if (lost.decision === 'allow') return { at: lost, summary: `takes ${labelOf(lost)} out of what it allows` };
  const before = now && subjectOf(now) === subjectOf(lost) ? `, which it ${DID[now.decision]}` : '';
  return { at: lost, summary: `${DOES[lost.decision]} ${labelOf(lost)}${before}` };
}

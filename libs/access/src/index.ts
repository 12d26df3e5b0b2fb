export type { Answer, Call, Ruling } from '@agentlint/harness/model/calls';
export { parseCall, textOfCall } from './can/call';
export { rulingOf, verdictOf, type FiringHook, type Verdict } from './can/verdict';
export { mistakesInPolicy, POLICY_KINDS, POLICY_RULES, POLICY_SCOPE, policySchema } from './policy';
export { PARITY_RULES } from './sync/parity';
export { planSync, type Plan } from './sync/plan';
export { compareSides } from './diff/compare';
export { Side } from './diff/side';
export { EFFECTS, type DiffChange, type DiffReport, type Effect, type TokenChange } from './diff/types';

import { onlyWhere } from '@agentlint/engine';
import type { HarnessRule } from '@agentlint/harness';
import { mayHaveHooks } from '@agentlint/harness/hooks/view';
import deadCondition from './dead-condition';
import ignoredOnce from './ignored-once';
import scriptNotRunnable from './script-not-runnable';

export const HOOK_RULES: readonly HarnessRule[] = onlyWhere(mayHaveHooks, [
  deadCondition,
  ignoredOnce,
  scriptNotRunnable,
]);

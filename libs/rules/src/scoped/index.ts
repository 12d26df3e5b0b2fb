import type { HarnessRule } from '@agentlint/harness';
import deadPattern from './dead-pattern';
import neverApplied from './never-applied';

export const SCOPED_RULES: readonly HarnessRule[] = [deadPattern, neverApplied];

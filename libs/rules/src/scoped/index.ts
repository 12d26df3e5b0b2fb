import type { HarnessRule } from '@agentlint/harness';
import neverApplied from './never-applied';

export const SCOPED_RULES: readonly HarnessRule[] = [neverApplied];

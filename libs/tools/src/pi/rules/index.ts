import type { HarnessRule } from '@agentlint/harness';
import missingResource from './missing-resource';

export const PI_RULES: readonly HarnessRule[] = [missingResource];

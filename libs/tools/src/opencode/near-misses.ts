import { intendedExists } from '@agentlint/harness/layout/excuses';
import { fileName, type NearMiss } from '@agentlint/harness/layout/near-misses';

// prettier-ignore
export const NEAR_MISSES: readonly NearMiss[] = [
  { kind: 'misnamed-instructions', slip: 'name', patterns: ['.opencode.json'], move: fileName('opencode.json'), unless: [intendedExists] },
];

import type { HarnessRule } from '@agentlint/harness';
import argumentIndex from './argument-index';
import foreignPlaceholder from './foreign-placeholder';
import missingDescription from './missing-description';
import missingName from './missing-name';
import shadowedBySkill from './shadowed-by-skill';

export const COMMAND_RULES: readonly HarnessRule[] = [
  argumentIndex,
  foreignPlaceholder,
  missingDescription,
  missingName,
  shadowedBySkill,
];

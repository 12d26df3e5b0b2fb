import type { Rule } from '@agentlint/engine';
import argumentIndex from './argument-index';
import foreignPlaceholder from './foreign-placeholder';
import missingDescription from './missing-description';
import missingName from './missing-name';
import shadowedBySkill from './shadowed-by-skill';

export const COMMAND_RULES: readonly Rule[] = [
  argumentIndex,
  foreignPlaceholder,
  missingDescription,
  missingName,
  shadowedBySkill,
];

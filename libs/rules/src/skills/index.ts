import type { HarnessRule } from '@agentlint/harness';
import descriptionTooLong from './description-too-long';
import duplicateName from './duplicate-name';
import invalidName from './invalid-name';
import missingDescription from './missing-description';
import missingFrontmatter from './missing-frontmatter';
import missingName from './missing-name';
import nameMismatch from './name-mismatch';

export const SKILL_RULES: readonly HarnessRule[] = [
  descriptionTooLong,
  duplicateName,
  invalidName,
  missingDescription,
  missingFrontmatter,
  missingName,
  nameMismatch,
];

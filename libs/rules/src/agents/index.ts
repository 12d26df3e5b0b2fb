import type { Rule } from '@agentlint/engine';
import duplicateName from './duplicate-name';
import invalidName from './invalid-name';
import missingDescription from './missing-description';
import missingFrontmatter from './missing-frontmatter';
import missingName from './missing-name';
import tooLong from './too-long';

export const AGENT_RULES: readonly Rule[] = [
  duplicateName,
  invalidName,
  missingDescription,
  missingFrontmatter,
  missingName,
  tooLong,
];

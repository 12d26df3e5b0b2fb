import type { HarnessRule } from '@agentlint/harness';
import duplicateName from './duplicate-name';
import invalidName from './invalid-name';
import missingDescription from './missing-description';
import missingFrontmatter from './missing-frontmatter';
import missingName from './missing-name';

export const AGENT_RULES: readonly HarnessRule[] = [
  duplicateName,
  invalidName,
  missingDescription,
  missingFrontmatter,
  missingName,
];

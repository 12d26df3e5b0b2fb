import type { HarnessRule } from '@agentlint/harness';
import ignoredInProject from './ignored-in-project';
import invalidValue from './invalid-value';
import projectRelativePath from './project-relative-path';
import unknownKey from './unknown-key';

export const PERMISSION_RULES: readonly HarnessRule[] = [
  ignoredInProject,
  invalidValue,
  projectRelativePath,
  unknownKey,
];

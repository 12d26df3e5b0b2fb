import type { HarnessRule } from '@agentlint/harness';
import ignoredInProject from './ignored-in-project';
import invalidValue from './invalid-value';
import malformedRule from './malformed-rule';
import neverConsulted from './never-consulted';
import overriddenRule from './overridden-rule';
import projectRelativePath from './project-relative-path';
import unknownKey from './unknown-key';

export const PERMISSION_RULES: readonly HarnessRule[] = [
  ignoredInProject,
  invalidValue,
  malformedRule,
  neverConsulted,
  overriddenRule,
  projectRelativePath,
  unknownKey,
];

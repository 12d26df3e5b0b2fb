import type { HarnessRule } from '@agentlint/harness';
import blanket from './blanket';
import ignoredInProject from './ignored-in-project';
import invalidValue from './invalid-value';
import malformedRule from './malformed-rule';
import neverConsulted from './never-consulted';
import overriddenRule from './overridden-rule';
import projectRelativePath from './project-relative-path';
import unknownKey from './unknown-key';
import unknownTool from './unknown-tool';

export const PERMISSION_RULES: readonly HarnessRule[] = [
  blanket,
  ignoredInProject,
  invalidValue,
  malformedRule,
  neverConsulted,
  overriddenRule,
  projectRelativePath,
  unknownKey,
  unknownTool,
];

import type { HarnessRule } from '@agentlint/harness';
import missingFile from './missing-file';
import modelFormat from './model-format';
import pluralPermissions from './plural-permissions';
import unmatchedInstructions from './unmatched-instructions';
import variableSyntax from './variable-syntax';

export const OPENCODE_RULES: readonly HarnessRule[] = [
  missingFile,
  modelFormat,
  pluralPermissions,
  unmatchedInstructions,
  variableSyntax,
];

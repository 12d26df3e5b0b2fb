import type { HarnessRule } from '@agentlint/harness';
import defaultAgent from './default-agent';
import incompleteLanguageServer from './incomplete-language-server';
import missingAgent from './missing-agent';
import missingFile from './missing-file';
import modelFormat from './model-format';
import pluralPermissions from './plural-permissions';
import unmatchedInstructions from './unmatched-instructions';
import variableSyntax from './variable-syntax';

export const OPENCODE_RULES: readonly HarnessRule[] = [
  defaultAgent,
  incompleteLanguageServer,
  missingAgent,
  missingFile,
  modelFormat,
  pluralPermissions,
  unmatchedInstructions,
  variableSyntax,
];

import type { HarnessRule } from '@agentlint/harness';
import commandArguments from './command-arguments';
import missingDirectory from './missing-directory';
import unloadedPolicy from './unloaded-policy';

export const GEMINI_RULES: readonly HarnessRule[] = [unloadedPolicy, commandArguments, missingDirectory];

import type { HarnessRule } from '@agentlint/harness';
import commandArguments from './command-arguments';

export const GEMINI_RULES: readonly HarnessRule[] = [commandArguments];

import type { Rule } from '@agentlint/engine';
import commandArguments from './command-arguments';

export const GEMINI_RULES: readonly Rule[] = [commandArguments];

import type { Rule } from '@agentlint/engine';

// Each area's index lists its rules.
export const RULES: readonly Rule[] = [];

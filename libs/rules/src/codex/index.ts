import type { Rule } from '@agentlint/engine';
import fallbackFilename from './fallback-filename';

export const CODEX_RULES: readonly Rule[] = [fallbackFilename];

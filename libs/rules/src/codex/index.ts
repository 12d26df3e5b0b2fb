import type { Rule } from '@agentlint/engine';
import fallbackFilename from './fallback-filename';
import keyInsideTable from './key-inside-table';

export const CODEX_RULES: readonly Rule[] = [fallbackFilename, keyInsideTable];

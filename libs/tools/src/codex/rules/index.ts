import type { HarnessRule } from '@agentlint/harness';
import codexLimit from './codex-limit';
import fallbackFilename from './fallback-filename';
import keyInsideTable from './key-inside-table';
import missingFile from './missing-file';

export const CODEX_RULES: readonly HarnessRule[] = [codexLimit, fallbackFilename, keyInsideTable, missingFile];

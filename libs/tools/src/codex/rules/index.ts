import type { HarnessRule } from '@agentlint/harness';
import agentValue from './agent-value';
import brokenRole from './broken-role';
import codexLimit from './codex-limit';
import fallbackFilename from './fallback-filename';
import keyInsideTable from './key-inside-table';
import missingFile from './missing-file';

export const CODEX_RULES: readonly HarnessRule[] = [
  agentValue,
  brokenRole,
  codexLimit,
  fallbackFilename,
  keyInsideTable,
  missingFile,
];

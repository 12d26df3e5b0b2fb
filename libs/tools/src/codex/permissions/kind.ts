import { fact, type ToolFile } from '@agentlint/harness';
import { codexDocs } from '../sources';
import { deadRules, overriddenRules } from './idle-rules';
import { malformedRules, rulesLosses } from './malformed-rules';
import { rulesIn } from './view';

export const RULES_FILE: ToolFile<'codex-rules'> = {
  id: 'codex-rules',
  role: 'config',
  syntax: 'text',
  patterns: ['.codex/rules/*.rules'],
  expectedEncoding: () => 'utf-8',
  permissionsIn: rulesIn,
  malformedRules,
  lossesIn: rulesLosses,
  deadRules,
  overriddenRules,
  onFault: {
    'byte-order-mark': fact(
      { cost: 'tool-stops', does: "cannot load its rules, and 'codex exec' does not start" },
      codexDocs('rules'),
    ),
  },
};

import { testerFor } from '@agentlint/testing';
import { it } from 'vitest';
import rule from './instructions-too-long';

const tester = testerFor(rule);
const lines = (count) => ({ 'CLAUDE.md': 'a\r\n'.repeat(count) });
it('marks the first line past a limit that the config can change', () =>
  tester.run({
    valid: [{ files: lines(500) }],
    invalid: [
      { files: lines(501), findings: [{ line: 501, endColumn: 2 }] },
      {
        files: { ...lines(4), 'agentlint.json': { rules: { [rule.id]: ['warning', { maxLines: 2 }] } } },
        findings: [{ line: 3 }],
      },
    ],
  }));

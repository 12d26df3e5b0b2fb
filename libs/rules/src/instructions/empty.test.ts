import { testerFor } from '@agentlint/testing';
import { it } from 'vitest';
import rule from './empty';

const tester = testerFor(rule);

it('is an error for the files that must have text', () =>
  tester.run({
    valid: [{ files: { 'AGENTS.md': 'A\n' } }],
    invalid: [
      { files: { 'GEMINI.md': ' \r\n\t' }, findings: [{ severity: 'error', line: 1 }] },
      { files: { '.cursorrules': '' }, findings: [{ severity: 'warning' }] },
    ],
  }));

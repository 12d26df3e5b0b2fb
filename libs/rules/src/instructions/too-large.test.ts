import { testerFor } from '@agentlint/testing';
import { it } from 'vitest';
import rule from './too-large';

const tester = testerFor(rule);

// 100 bytes a line, in 51 characters.
const WIDE = `${'é'.repeat(49)}a\n`.repeat(1100);
it("finds Cursor's cut by bytes, where Cursor is in use", () =>
  tester.run({
    valid: [{ files: { 'AGENTS.md': WIDE } }],
    invalid: [{ files: { 'AGENTS.md': WIDE, '.cursorrules': 'A.\n' }, findings: [{ line: 1025 }] }],
  }));
it('tells a file that Claude Code skips from one that only slows it', () =>
  tester.run({
    invalid: [
      { files: { 'CLAUDE.md': 'a'.repeat(4 * 1024 * 1024 + 1) }, findings: [{ severity: 'error' }] },
      { files: { 'CLAUDE.md': WIDE }, findings: [{ severity: 'info' }] },
    ],
  }));

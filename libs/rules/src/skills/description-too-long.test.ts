import { testerFor } from '@agentlint/testing';
import { it } from 'vitest';
import { withHeader } from '@agentlint/harness/markdown/examples';
import rule from './description-too-long';

const tester = testerFor(rule);
const skill = (tool, length, rest = '') =>
  withHeader(`.${tool}/skills/a/SKILL.md`, `description: ${'a'.repeat(length)}${rest}`);
it("applies each tool's limit", () =>
  tester.run({
    valid: [skill('github', 1024)],
    invalid: [
      { ...skill('github', 1025), findings: [{ severity: 'error', line: 2, column: 14 }] },
      { ...skill('claude', 1025), findings: [{ severity: 'info' }] },
      { ...skill('claude', 1000, `\nwhen_to_use: ${'b'.repeat(537)}`), findings: [{ severity: 'warning' }] },
    ],
  }));

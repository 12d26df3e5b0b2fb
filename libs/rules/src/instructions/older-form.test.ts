import { testerFor } from '@agentlint/testing';
import { it } from 'vitest';
import rule from './older-form';

const tester = testerFor(rule);

it('informs at the root, and leaves a copy that never loads to the layout rules', () =>
  tester.run({
    valid: [{ files: { 'api/.cursorrules': 'A.\n' } }],
    invalid: [{ files: { '.windsurfrules': 'A.\n' }, findings: [{ severity: 'info', line: 1 }] }],
  }));

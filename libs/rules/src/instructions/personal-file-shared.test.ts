import { testerFor } from '@agentlint/testing';
import { it } from 'vitest';
import rule from './personal-file-shared';

const tester = testerFor(rule);

it('informs of a personal file that nothing ignores', () =>
  tester.run({
    valid: [{ files: { '.claude/settings.json': {} } }],
    invalid: [{ files: { '.claude/settings.local.json': {} }, findings: [{ severity: 'info' }] }],
  }));

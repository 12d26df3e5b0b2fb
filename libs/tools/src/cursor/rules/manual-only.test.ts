import { testerFor } from '@agentlint/testing';
import { ruleWith } from '@agentlint/harness/markdown/examples';
import { it } from 'vitest';
import rule from './manual-only';

const tester = testerFor(rule);

it('informs, unless the author tried to set a mode', () =>
  tester.run({
    valid: ['alwaysApply: "true"', 'paths: a/**', 'globs:\n- a/**'].map(ruleWith),
    invalid: [{ ...ruleWith('description:\nglobs:'), findings: [{ severity: 'info', line: 1 }] }],
  }));

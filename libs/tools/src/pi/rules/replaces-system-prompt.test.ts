import { testerFor } from '@agentlint/testing';
import { it } from 'vitest';
import rule from './replaces-system-prompt';

const tester = testerFor(rule);
const system = (text) => ({ files: { '.pi/SYSTEM.md': text } });
it('warns where the text says that it adds, and accepts a whole prompt', () =>
  tester.run({
    valid: [system('You maintain the shop.\n')],
    invalid: [
      { ...system('In addition to your default instructions, be brief.\n'), findings: [{ severity: 'warning' }] },
      { ...system('Be brief.\n'), findings: [{ severity: 'info' }] },
    ],
  }));

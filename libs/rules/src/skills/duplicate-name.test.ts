import { testerFor } from '@agentlint/testing';
import { it } from 'vitest';
import { SKILL_HEADER, withHeader } from '@agentlint/harness/markdown/examples';
import rule from './duplicate-name';

const tester = testerFor(rule);
const twins = (tool, other) =>
  withHeader(
    `.${tool}/skills/${other}/SKILL.md`,
    SKILL_HEADER,
    withHeader(`.${tool}/skills/ship/SKILL.md`, SKILL_HEADER).files,
  );
it('reports the copy, but not a mere label or a template', () =>
  tester.run({
    valid: [{ ...twins('claude', 'copy'), checksNothing: true }, twins('pi', 'ship/template')],
    invalid: [{ ...twins('pi', 'copy'), findings: [{ file: '.pi/skills/copy/SKILL.md', line: 2, column: 7 }] }],
  }));

import { testerFor } from '@agentlint/testing';
import { expect, it } from 'vitest';
import { COMMAND, SKILL, SKILL_HEADER, withHeader } from '@agentlint/harness/markdown/examples';
import rule from './shadowed-by-skill';

const tester = testerFor(rule);
const beside = (path) => withHeader(SKILL, SKILL_HEADER, { [path]: 'Ship it.\n' });
it('reports the command, unless a subfolder sets it apart', async () => {
  expect(await tester.marked(beside(COMMAND))).toEqual(['Ship it.']);
  expect(await tester.marked(beside('.claude/commands/web/ship.md'))).toEqual([]);
});

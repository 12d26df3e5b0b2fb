import { testerFor } from '@agentlint/testing';
import { expect, it } from 'vitest';
import { SKILL_HEADER, withHeader } from '@agentlint/harness/markdown/examples';
import rule from './reserved-folder';

const tester = testerFor(rule);

it("reserves the name only in Claude Code's folder", async () => {
  expect(await tester.marked(withHeader('.claude/skills/synced/SKILL.md', SKILL_HEADER))).toEqual(['---']);
  expect(
    await tester.marked({ ...withHeader('.pi/skills/synced/SKILL.md', SKILL_HEADER), checksNothing: true }),
  ).toEqual([]);
});

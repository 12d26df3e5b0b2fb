import { testerFor } from '@agentlint/testing';
import { expect, it } from 'vitest';
import { SKILL_HEADER, withHeader } from '@agentlint/harness/markdown/examples';
import rule from './name-mismatch';

const tester = testerFor(rule);

it('speaks only for the tools that demand a match', async () => {
  expect(await tester.marked(withHeader('.cursor/skills/a/SKILL.md', SKILL_HEADER))).toEqual(['ship']);
  await tester.run({
    valid: ['claude', 'pi', 'agents'].map((tool) => withHeader(`.${tool}/skills/a/SKILL.md`, SKILL_HEADER)),
  });
});

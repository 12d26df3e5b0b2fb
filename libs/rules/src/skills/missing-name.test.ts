import { testerFor } from '@agentlint/testing';
import { expect, it } from 'vitest';
import { SKILL, SKILL_HEADER, withHeader } from '@agentlint/harness/markdown/examples';
import rule from './missing-name';

const tester = testerFor(rule);

it("adds the folder's name", async () => {
  expect(await tester.fixed(withHeader(SKILL, 'description: Ships a release'))).toEqual(
    withHeader(SKILL, SKILL_HEADER).files,
  );
  expect(await tester.marked(withHeader(SKILL, SKILL_HEADER))).toEqual([]);
});
it('judges the shared folder by the tools in use', async () => {
  const shared = (others) => withHeader('.agents/skills/ship/SKILL.md', 'description: a', others);
  expect(await tester.findings(shared({}))).toMatchObject([{ severity: 'warning' }]);
  expect(await tester.findings(shared({ 'GEMINI.md': '# A\n' }))).toMatchObject([
    { severity: 'error', message: expect.stringContaining('Gemini CLI skips') },
  ]);
});

it.each([
  ['examples/skills/ship/SKILL.md', 'info'],
  ['examples/shop/.claude/skills/ship/SKILL.md', 'warning'],
])('rates %s as %s', async (path, severity) => {
  expect(await tester.findings(withHeader(path, 'description: Ships a release'))).toMatchObject([{ severity }]);
});

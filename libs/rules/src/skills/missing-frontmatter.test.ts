import { testerFor } from '@agentlint/testing';
import { expect, it } from 'vitest';
import { SKILL_HEADER, withHeader } from '@agentlint/harness/markdown/examples';
import rule from './missing-frontmatter';

const tester = testerFor(rule);

it("is an error where the folder's tool skips the skill", async () => {
  for (const [tool, severity] of Object.entries({
    claude: 'warning',
    opencode: 'error',
    pi: 'error',
    agents: 'error',
  })) {
    expect(await tester.findings({ files: { [`.${tool}/skills/a/SKILL.md`]: '# Ship\n' } })).toMatchObject([
      { severity, endColumn: 7 },
    ]);
  }
});
it("leaves a skill's support files and templates alone", () =>
  tester.run({
    valid: [
      withHeader('.pi/skills/ship/SKILL.md', SKILL_HEADER, {
        '.pi/skills/ship/notes.md': 'A.\n',
        '.pi/skills/ship/template/SKILL.md': 'A.\n',
      }),
    ],
  }));
it('leaves a loose collection alone in which no skill has a header', async () => {
  const files = Object.fromEntries(['a', 'b', 'c'].map((name) => [`engine/steps/${name}/SKILL.md`, '# A step\n']));
  expect(await tester.findings({ files })).toEqual([]);
  expect(await tester.findings(withHeader('engine/steps/ship/SKILL.md', SKILL_HEADER, files))).toHaveLength(3);
});

import { testerFor } from '@agentlint/testing';
import { expect, test } from 'vitest';
import rule from './diverged-skill';

const tester = testerFor(rule);
const skill = (body, header = 'description: Use to release.') => `---\nname: release\n${header}\n---\n\n${body}\n`;
const at = (tool, name = 'SKILL.md') => `.${tool}/skills/release/${name}`;
const ORIGINAL = { [at('claude')]: skill('Test.\n\nTag.\n\nPublish.') };

test('points at the first line that differs', async () => {
  const files = { ...ORIGINAL, [at('cursor')]: skill('Test.\n\nSign.\n\nPublish.') };
  expect(await tester.marked({ files })).toEqual(['Sign.']);
  expect(await tester.findings({ files })).toMatchObject([
    { file: at('cursor'), severity: 'info', message: expect.stringContaining(at('claude')) },
  ]);
  expect(await tester.marked({ files: { ...ORIGINAL, [at('cursor')]: skill('Test.\n\nTag.') } })).toEqual(['Tag.']);
});

test('compares the description and the bundled files that both have', async () => {
  expect(
    await tester.marked({ files: { [at('claude')]: skill('Go.'), [at('pi')]: skill('Go.', 'description: Other.') } }),
  ).toEqual(['Other.']);
  const same = { [at('claude')]: skill('Go.'), [at('agents')]: skill('Go.'), [at('agents', 'run.sh')]: 'a\n' };
  expect(await tester.messages({ files: same })).toEqual([]);
  expect(await tester.messages({ files: { ...same, [at('claude', 'run.sh')]: 'b\n' } })).toEqual([
    expect.stringContaining("bundled file 'run.sh'"),
  ]);
});

test('differences of dialect and layout are no drift', async () => {
  const files = {
    [at('claude')]: skill(
      'Claude Code runs ${CLAUDE_SKILL_DIR}/run.sh on $ARGUMENTS, as CLAUDE.md says.',
      'description: Use to release.\nallowed-tools: Bash',
    ),
    [at('gemini')]: skill(
      'Gemini CLI runs .gemini/skills/release/run.sh\non {{args}}, as GEMINI.md says.',
      'description: "Use to release."',
    ).replaceAll('\n', '\r\n'),
  };
  expect(await tester.messages({ files })).toEqual([]);
});

test('copies that agree with each other give one finding', async () => {
  const files = { ...ORIGINAL, [at('cursor')]: skill('New.'), [at('github')]: skill('New.') };
  expect((await tester.findings({ files })).map(({ file }) => file)).toEqual([at('cursor')]);
});

test('links, skills of other folders and shipped skills are no copies', async () => {
  expect(await tester.messages({ files: ORIGINAL, symlinks: { '.agents/skills': '../.claude/skills' } })).toEqual([]);
  expect(await tester.messages({ files: { ...ORIGINAL, [`api/${at('cursor')}`]: skill('New.') } })).toEqual([]);
  expect(
    await tester.messages({
      files: { ...ORIGINAL, [at('cursor')]: skill('New.'), 'agentlint.json': { shipped: ['.cursor'] } },
    }),
  ).toEqual([]);
});

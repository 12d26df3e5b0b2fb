import { concerns, openSession } from '@agentlint/api';
import { testerFor, withTree } from '@agentlint/testing';
import { expect, it } from 'vitest';
import { manySkills } from './examples';
import rule from './listing-cut';

const tester = testerFor(rule);
const skills = (...args) => manySkills(...args).files;
const withLine = (files, line) =>
  Object.fromEntries(Object.entries(files).map(([path, text]) => [path, text.replace('\n', `\n${line}\n`)]));
const FULL = skills('.claude', 24, 1000);
const CODEX = { '.codex/config.toml': '' };

it('reports a list once, on its longest description', async () => {
  const files = { ...FULL, ...skills('.claude', 7, 1200), ...skills('.claude', 6, 1000) };
  expect(await tester.findings({ files })).toMatchObject([
    {
      file: '.claude/skills/job-7/SKILL.md',
      message:
        'the list of 24 skills takes 24,455 characters where Claude Code has room for about 23,600, so it gives the model only the names of some',
    },
  ]);
});

it.each([
  ['Copilot', skills('.github', 14, 1000), 'Copilot has room for about 15,000'],
  ['Codex', { ...CODEX, ...skills('.agents', 560, 20) }, 'Codex has room for about 5,440, so it leaves some out'],
  [
    'an older Codex',
    { ...CODEX, ...skills('.agents', 24, 1000), 'agentlint.json': { toolVersions: { codex: '0.150.0' } } },
    'so it shortens their descriptions',
  ],
  [
    'a lowered budget',
    { ...skills('.claude', 5, 600), '.claude/settings.json': { env: { SLASH_COMMAND_TOOL_CHAR_BUDGET: '9000' } } },
    'room for about 2,600',
  ],
])('knows the room of %s', async (_, files, message) => {
  expect(await tester.messages({ files })).toEqual([expect.stringContaining(message)]);
});

it.each([
  ['a list that just fits', skills('.claude', 23, 1000)],
  ['a raised budget', { ...FULL, '.claude/settings.json': { skillListingBudgetFraction: 0.02 } }],
  ['descriptions that a setting shortens', { ...FULL, '.claude/settings.json': { skillListingMaxDescChars: 200 } }],
  ['a skill listed by name', { ...FULL, '.claude/settings.json': { skillOverrides: { 'job-1': 'name-only' } } }],
  ['skills that only a person starts', withLine(FULL, 'disable-model-invocation: true')],
  ['skills for some paths', withLine(FULL, 'paths: src/**')],
  ['a tool that is not in use', { ...FULL, 'agentlint.json': { platforms: ['codex'] } }],
  ['descriptions that Codex does not list', { ...CODEX, ...skills('.agents', 24, 1000) }],
  ['copies of one skill', { ...skills('.github', 8, 1000), ...skills('.agents', 8, 1000) }],
])('accepts %s', async (_, files) => {
  expect(await tester.findings({ files })).toEqual([]);
});

const ownSkills = Object.fromEntries(
  Object.entries(skills('api/.claude', 5, 1000)).map(([path, text]) =>
    [path, text].map((one) => one.replaceAll('job', 'api')),
  ),
);

it.each([
  [20, 'api/.claude/skills/api-1/SKILL.md'],
  [24, '.claude/skills/job-1/SKILL.md'],
])('with %i skills above a package, reports the folder that passes the limit', async (count, file) => {
  const files = { ...skills('.claude', count, 1000), ...ownSkills };
  expect(await tester.findings({ files })).toMatchObject([{ file }]);
});

it('reports once through a link to the skills folder', async () => {
  const tree = {
    files: { 'CLAUDE.md': '# A\n', ...skills('.agents', 24, 1000) },
    symlinks: { '.claude/skills': '../.agents/skills' },
  };
  expect(await tester.messages(tree)).toEqual([expect.stringContaining('Claude Code')]);
});

it.each([
  [4, false],
  [5, true],
])('a package with %i skills depends on those above: %s', async (count, depends) => {
  const files = { ...skills('.claude', 1, 50), ...skills('api/.claude', count, 50) };
  const footprint = await withTree({ files }, async (root) => {
    const session = openSession({ root, record: true });
    return (await session.trace(session.discover({ folders: ['api'] }).subjects)).footprint;
  });
  expect(concerns(footprint, '.claude/skills/new/SKILL.md')).toBe(depends);
});

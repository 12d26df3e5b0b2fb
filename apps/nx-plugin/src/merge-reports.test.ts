import fs from 'node:fs';
import { expect, it } from 'vitest';
import { lint, withTree, writeTree } from '@agentlint/api';
import { nxRootsIn, readTaskReports } from './merge-reports';
import { agent, project, DOUBTFUL_COMMAND } from './testing/samples';
import { stageRun } from './testing/staged-nx';

const FILES = {
  '.gitignore': '.nx\n.agentlint/reports\n',
  ...project('libs/a', '@shop/a'),
  'libs/a/CLAUDE.md': '# A\n\nSee [the style](../../style.md).\n',
  'libs/a/inner/.claude/commands/ship.md': DOUBTFUL_COMMAND,
  ...project('libs/b', 'b'),
  'libs/b/.claude/commands/ship.md': DOUBTFUL_COMMAND,
  'style.md': '# Style\n',
};

const after = (change, staging) =>
  withTree({ files: FILES }, async (root) => {
    await stageRun(root, staging);
    await change(root);
    return { ...(await readTaskReports(root)), fresh: await lint({ cwd: root, preset: staging?.options?.preset }) };
  });

it('merges the reports into that of a fresh run, whatever the times of the files', async () => {
  const { report, notices, fresh } = await after((root) => writeTree(root, { files: FILES }));
  expect(report).toEqual(fresh);
  expect([report.summary.warnings, notices]).toEqual([2, []]);
});

it('judges a report by the preset that it was made with', async () => {
  const { report, notices, fresh } = await after(() => {}, {
    options: { preset: 'strict' },
    argv: ['--preset', 'strict'],
  });
  expect([report, notices]).toEqual([fresh, []]);
});

it.each([
  ['a project', 'libs/b'],
  ["a project's last harness file", 'libs/b/.claude'],
])('leaves out %s that is gone', async (_, path) => {
  const { report, notices, fresh } = await after((root) => fs.rmSync(`${root}/${path}`, { recursive: true }));
  expect([report, notices]).toEqual([fresh, []]);
});

it('takes a file that two reports hold from the innermost', async () => {
  const { report, fresh } = await after(async (root) => {
    const files = { 'project.json': { name: 'inner' }, 'agentlint.json': { preset: 'strict' } };
    writeTree(`${root}/libs/a/inner`, { files });
    await stageRun(root, { only: ['inner'] });
  });
  expect(report).toEqual(fresh);
  expect(report.summary.errors).toBeGreaterThan(0);
});

it.each([
  ['a harness file', (root) => writeTree(root, { files: { 'libs/a/.claude/agents/reviewer.md': agent() } })],
  ['a file that one refers to', (root) => fs.rmSync(`${root}/style.md`)],
])('names the task that is out of date after a change to %s', async (_, change) => {
  expect((await after(change)).notices).toEqual([
    expect.stringContaining('older than the files, for @shop/a (libs/a).'),
  ]);
});

it('names the tasks whose report is missing or damaged', async () => {
  const damage = (root) => {
    const folder = `${root}/.agentlint/reports`;
    fs.writeFileSync(`${folder}/${fs.readdirSync(folder).find((name) => name.startsWith('a-'))}`, '{"version": 1, "fi');
  };
  const { notices } = await after(damage, { only: ['@shop/a', 'agentlint-workspace'] });
  expect(notices).toEqual([expect.stringContaining('missing or damaged for @shop/a (libs/a), b (libs/b).')]);
});

it('has no report before the first run', async () => {
  expect((await withTree({ files: FILES }, readTaskReports)).report).toBeUndefined();
});

it.each([
  [['b'], 1, '1 project'],
  [[], 0, '2 projects'],
])('is calm where affected selected %j', async (only, warnings, rest) => {
  const { report, notices } = await after(() => {}, { only, argv: ['affected', '-t', 'agentlint'] });
  expect(report.summary.warnings).toBe(warnings);
  expect(notices).toEqual([`Left out: ${rest} that 'nx affected' did not select.`]);
});

it('names missing reports again after a run of every task', async () => {
  const runMany = (root) => stageRun(root, { only: ['b'], argv: ['run-many', '-t', 'agentlint'] });
  const { notices } = await after(runMany, { only: [], argv: ['affected', '-t', 'agentlint'] });
  expect(notices).toEqual([expect.stringContaining('missing or damaged for @shop/a')]);
});

it('finds the workspaces with reports below a folder that is none', () => {
  const files = {
    'web/nx.json': {},
    'web/.gitignore': '.agentlint/reports',
    'web/.agentlint/reports/a.json': {},
    'idle/nx.json': {},
  };
  return withTree({ files }, async (root) => expect(nxRootsIn(root)).toEqual([`${root}/web`]));
});

import fs from 'node:fs';
import { expect, it, vi } from 'vitest';
import { withTree, writeTree } from '@agentlint/api';
import { HASHED_VARIABLE } from '../environment';
import { agent, project, UNDESCRIBED_COMMAND } from '../testing/samples';
import { stageRun } from '../testing/staged-nx';

const AGENT = 'libs/a/.claude/agents/reviewer.md';
const FILES = { '.gitignore': '.nx\n.agentlint/reports\n', ...project('libs/a', 'a'), ...project('libs/b', 'b') };
const run = (files, staging) => withTree({ files: { ...FILES, ...files } }, (root) => stageRun(root, staging));
const failed = (outcomes) => Object.keys(outcomes).filter((name) => !outcomes[name].success);
const houseRule = (body) =>
  `module.exports = { rules: [{ id: 'house/x', severity: 'warning', kinds: ['claude-agent'], description: 'x', check() { ${body} } }] };`;

it.each([
  ['throws', houseRule('throw new Error("broken")')],
  ['ends the process', houseRule('process.exit(3)')],
  ['ends the process as it loads', 'process.exit(3)'],
])('fails one task alone when its custom rule %s', async (_, module) => {
  // The runner's own stand-in for it throws, which would hide a call that gets through.
  const exits = [];
  const exit = vi.spyOn(process, 'exit').mockImplementation(() => void exits.push(new Error().stack));
  const files = { 'libs/a/agentlint.json': { plugins: ['./house.cjs'] }, 'libs/a/house.cjs': module };
  const outcomes = await run(files).finally(() => exit.mockRestore());
  expect(exits).toEqual([]);
  expect(failed(outcomes)).toEqual(['a']);
  expect(outcomes.b.report.summary.files).toBe(1);
});

it('gives a task to a project that has only a broken config', async () => {
  const outcomes = await run({
    'libs/c/project.json': { name: 'c' },
    'libs/c/agentlint.json': '{ "preset": "strct" }',
  });
  expect(failed(outcomes)).toEqual(['c']);
  expect(outcomes.c.output).toContain('libs/c/agentlint.json:1:');
});

it('says so where the root task has nothing to check', async () => {
  expect((await run({}))['agentlint-workspace'].output).toContain('No files checked');
});

it('keeps warnings in the report under quiet, and raises them under the strict preset', async () => {
  const files = { 'libs/a/.claude/commands/ship.md': UNDESCRIBED_COMMAND };
  const { a } = await run(files, { options: { quiet: true } });
  expect([a.success, a.output.includes('warning'), a.report.summary.warnings]).toEqual([true, false, 1]);
  const strict = await run(files, { options: { preset: 'strict' }, argv: ['--preset=strict'] });
  expect(strict.a.output).toMatch(/ship\.md:1:1: error/);
});

it('writes a report for each task, however alike their folders are named', () =>
  withTree({ files: { ...project('a/b', '@a/b'), ...project('a-b', 'a-b'), ...project('c/b', 'b') } }, async (root) => {
    await stageRun(root);
    expect(fs.readdirSync(`${root}/.agentlint/reports`)).toHaveLength(4);
  }));

it('fails where the report cannot be written', async () => {
  const { a } = await run({ '.agentlint/reports': 'a file' });
  expect([a.success, a.output]).toEqual([false, expect.stringContaining('the report cannot be written')]);
});

it.each([
  ['inputs', { inputs: ['{projectRoot}/**/*.md'] }],
  ['outputs', { outputs: [] }],
])('refuses a cached target whose %s were replaced, and runs an uncached one', async (key, replacement) => {
  const configure = (cache) => (projects) => Object.assign(projects.a.targets.agentlint, replacement, { cache });
  const refused = await run({}, { configure: configure(true) });
  expect(failed(refused)).toEqual(['a']);
  expect(refused.a.output).toContain(`Remove "${key}"`);
  expect(failed(await run({}, { configure: configure(false) }))).toEqual([]);
});

it('refuses to have a result cached under the hash of other files', () =>
  withTree({ files: { ...FILES, [AGENT]: agent() } }, async (root) => {
    const outcomes = await stageRun(root, {
      afterHashing: () => writeTree(root, { files: { [AGENT]: agent('sound') } }),
    });
    expect(failed(outcomes)).toEqual(['a']);
    expect(outcomes.a.output).toContain('changed after Nx had hashed them');
  }));

it('refuses a run that the hook did not see, unless nothing is cached', async () => {
  const unhooked = () => vi.stubEnv(HASHED_VARIABLE, '');
  expect((await run({}, { afterHashing: unhooked })).a.output).toContain('preTasksExecution');
  expect(failed(await run({}, { afterHashing: () => (unhooked(), vi.stubEnv('NX_SKIP_NX_CACHE', 'true')) }))).toEqual(
    [],
  );
});

it('fixes only where the hash shows it', async () => {
  const [files, options] = [{ [AGENT]: agent() }, { fix: true }];
  expect((await run(files, { options })).a.output).toContain('Pass --fix on the command line');
  expect(failed(await run(files, { options, argv: ['--fix'] }))).toEqual([]);
  const configure = ({ a }) => (a.targets.agentlint.configurations = { repair: options });
  expect(failed(await run(files, { options, configure, only: ['a'], argv: ['a:agentlint:repair'] }))).toEqual([]);
});

it('fails only the root task where nothing can be planned', async () => {
  vi.stubEnv('AGENTLINT_TODAY', 'tomorrow');
  const outcomes = await run({}).finally(() => vi.unstubAllEnvs());
  expect(failed(outcomes)).toEqual(['agentlint-workspace']);
  expect(outcomes['agentlint-workspace'].output).toContain('AGENTLINT_TODAY must be a date');
});

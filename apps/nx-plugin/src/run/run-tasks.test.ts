import fs from 'node:fs';
import { expect, it, vi } from 'vitest';
import { withTree, writeTree } from '@agentlint/api';
import { HASHED_VARIABLE } from '../environment';
import { agent, project, DOUBTFUL_COMMAND } from '../testing/samples';
import { stageRun } from '../testing/staged-nx';

const AGENT = 'libs/a/.claude/agents/reviewer.md';
const FILES = { '.gitignore': '.nx\n.agentlint/reports\n', ...project('libs/a', 'a'), ...project('libs/b', 'b') };
const run = (files, staging) => withTree({ files: { ...FILES, ...files } }, (root) => stageRun(root, staging));
const failed = (outcomes) => Object.keys(outcomes).filter((name) => !outcomes[name].success);
const houseRule = (body) =>
  `module.exports = { rules: [{ id: 'house/x', severity: 'warning', kinds: ['claude-agent'], description: 'x', check() { ${body} } }] };`;

it.each([
  ['throws', houseRule('throw new Error("broken")'), 'broken'],
  ['ends the process', houseRule('process.exit(3)'), 'it called process.exit'],
  ['ends the process as it loads', 'process.exit(3)', 'it called process.exit'],
])('fails one task alone when its custom rule %s', async (_, module, cause) => {
  const outcomes = await run({ 'libs/a/agentlint.json': { plugins: ['./house.cjs'] }, 'libs/a/house.cjs': module });
  expect(outcomes.a.output).toContain(cause);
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
  const files = { 'libs/a/.claude/commands/ship.md': DOUBTFUL_COMMAND };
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

it.each([
  [{ select: 'hooks' }, "has no option 'select'"],
  [{ 'fix-dry-run': true }, "has no option 'fix-dry-run'"],
  [{ maxWarning: 0 }, "Did you mean 'maxWarnings'?"],
  [{ _: ['AGENTS.md'] }, 'takes no paths'],
])('refuses the options %j', async (options, cause) => {
  const { a } = await run({}, { options });
  expect([a.success, a.output]).toEqual([false, expect.stringContaining(cause)]);
});

it('says how to fix under an Nx that hides its flags', async () => {
  expect(failed(await run({}, { argv: null }))).toEqual([]);
  expect((await run({}, { argv: null, options: { fix: true } })).a.output).toContain('Add --skip-nx-cache');
});

it('lints nothing for an excluded project, under a hash that no other run has', async () => {
  const argv = ['run-many', '-t', 'agentlint', '--exclude', 'x,a'];
  const variables = [];
  const afterHashing = () => variables.push(Object.entries(process.env).filter(([name]) => /_NX_TASK_/.test(name)));
  const { a, b } = await run({ [AGENT]: agent() }, { argv, afterHashing });
  expect([a.success, a.output, b.report.summary.files]).toEqual([true, 'Left out by --exclude.\n', 1]);
  await run({ [AGENT]: agent() }, { argv, afterHashing });
  expect(variables[0]).not.toEqual(variables[1]);
});

it('hashes the tags that only the graph has, where they switch an override', async () => {
  const files = { [AGENT]: agent(), 'agentlint.json': { overrides: [{ tags: ['old*'], rules: { agents: 'off' } }] } };
  const runWith = async (tags) => {
    let hashed;
    const afterHashing = () => (hashed = process.env[HASHED_VARIABLE]);
    const outcomes = await run(files, { configure: (projects) => (projects.a.tags = tags), afterHashing });
    return { hashed, failed: failed(outcomes) };
  };
  const [plain, other, old] = [await runWith([]), await runWith(['new']), await runWith(['older'])];
  expect([plain.failed, old.failed]).toEqual([['a'], []]);
  expect(other).toEqual(plain);
  expect(old.hashed).not.toBe(plain.hashed);
});

it.each([
  ['22.3.0', 'agentlint', 'true'],
  ['22.3.0', 'agentlint,build', undefined],
  ['22.3.0', 'agentlint --batch=false', undefined],
  ['22.6.0', 'agentlint', undefined],
])('on Nx %s, for the targets %s, sets batch mode to %s', async (version, targets, expected) => {
  let mode;
  await run(
    { '.gitignore': `${FILES['.gitignore']}node_modules\n`, 'node_modules/nx/package.json': { version } },
    {
      argv: ['run-many', '-t', ...targets.split(' ')],
      configure: ({ a }) => (a.targets.build = { executor: 'bundler:build' }),
      afterHashing: () => (mode = process.env.NX_BATCH_MODE),
    },
  );
  expect(mode).toBe(expected);
});

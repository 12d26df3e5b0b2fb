import fs from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { beforeEach, expect, it, onTestFinished, vi } from 'vitest';
import { foldersUp, parentOf, RULES, withTree, writeTree } from '@agentlint/api';
import { lintTasks } from '../run/lint-tasks';
import { apply } from '../testing/changes';
import { checkedPlan, settle, useDataFolder } from '../testing/kept-plans';
import { project } from '../testing/samples';
import { currentPlan } from './current';
import { TaskPlanner } from './task-planner';

const SEED = Number(process.env.AGENTLINT_TEST_SEED ?? 1);
const EXAMPLES = Number(process.env.AGENTLINT_TEST_CHANGES ?? 120) / 5;

beforeEach(useDataFolder);

/** Without a repository, no plan waits for git. */
const withWorkspace = (tree, use) => withTree(tree, (root) => (fs.rmdirSync(join(root, '.git')), use(root)));

const FILES = {
  'AGENTS.md': '# Top\n',
  'package.json': {},
  'nx.json': {},
  'docs/style.md': '# Style\n',
  ...project('libs/a', 'a'),
  ...project('libs/b', 'b'),
  ...project('libs/c', 'cart'),
  'libs/a/CLAUDE.md': '# A\n\n@../../docs/style.md\n',
  'libs/b/AGENTS.md': '# B\n\nPrices are in `src/price-list.ts`. Run `nx run cart:build`.\n',
};
const ROOTS = ['libs/a', 'libs/b', 'libs/c'];

it.each([
  ['a new source file', { 'libs/c/src/more.ts': '' }, ['libs/c']],
  ['an edit to a harness file', { 'libs/b/AGENTS.md': '# B\n' }, ['libs/b']],
  ['an edit to JSON', { 'libs/b/project.json': { name: 'b' } }, ['libs/b']],
  ['an edit to an imported file', { 'docs/style.md': '# Short\n' }, ['', 'libs/a']],
  ['a new file outside the projects', { 'docs/todo.txt': '' }, ['']],
  ['a file that a stale path may mean', { 'libs/c/src/price-list.ts': '' }, ['libs/b', 'libs/c']],
  ['a change to a target that a text names', { 'libs/c/project.json': { name: 'cart' } }, ['libs/b', 'libs/c']],
  ["a project's own config", { 'libs/a/agentlint.json': {} }, ['', 'libs/a', 'libs/b']],
  ['an ignore file above all', { '.gitignore': 'out\n' }, ['', ...ROOTS]],
])('plans again only what %s can concern', (_, files, folders) =>
  withWorkspace({ files: FILES }, async (root) => {
    const layout = { roots: ROOTS, hasRootProject: false };
    await checkedPlan(root, layout);
    writeTree(root, { files });
    settle(root);
    const planning = vi.spyOn(TaskPlanner.prototype, 'plan');
    onTestFinished(() => planning.mockRestore());
    await currentPlan(root, { layout });
    expect(planning.mock.calls.map(([folder]) => folder).sort()).toEqual(folders);
    await checkedPlan(root, layout);
  }),
);

it.each([
  ['a match that sorts first', 'Keep `docs` tidy. See [the docs](../../docs).', { 'docs/a.md': '' }],
  ['a nearer spelling', 'See [the style](../../docs/styled1.md).', { 'docs/styled.md': '' }],
  ['a second package of a name', 'Run `pnpm --filter cart build`.', { 'libs/a/package.json': { name: 'cart' } }],
])('follows %s, which no footprint foresees', (_, text, files) => {
  const packages = { 'libs/a/package.json': { name: 'a' }, 'libs/c/package.json': { name: 'cart' } };
  return withWorkspace({ files: { ...FILES, ...packages, 'libs/b/AGENTS.md': `# B\n\n${text}\n` } }, async (root) => {
    const task = async () => (await checkedPlan(root, { roots: ROOTS, hasRootProject: false })).tasks[2];
    const before = await task();
    writeTree(root, { files });
    expect((await task()).workspaceFiles).not.toEqual(before.workspaceFiles);
  });
});

it('notices when a package that a config extends is installed', () =>
  withWorkspace({ files: { ...FILES, 'agentlint.json': { extends: '@house/lint/base.json' } } }, async (root) => {
    const failures = async () => (await checkedPlan(root, { roots: ROOTS, hasRootProject: false })).tasks[0].failures;
    writeTree(root, { files: { 'node_modules/@house/other/package.json': {} } });
    expect(await failures()).toHaveLength(1);
    writeTree(root, {
      files: { 'node_modules/@house/lint/package.json': {}, 'node_modules/@house/lint/base.json': {} },
    });
    expect(await failures()).toEqual([]);
  }));

const shuffled = (items) => fc.shuffledSubarray(items, { minLength: items.length });
const sampleOf = (arbitrary) => fc.sample(arbitrary, { seed: SEED, numRuns: 1 })[0];

/** The changes that build a rule's wrong example, repair it, rename its files and take them away. */
function changesThrough({ wrong, right }) {
  const writes = ({ files, symlinks = {}, executable = [] }) =>
    shuffled([
      ...Object.entries(files).map(([write, text]) => ({ write, text })),
      ...Object.entries(symlinks).map(([link, to]) => ({ link, to: join(parentOf(link), to) })),
    ]).map((changes) => [...changes, ...executable.map((flipRunBit) => ({ flipRunBit }))]);
  const paths = Object.keys({ ...wrong.files, ...right.files });
  const renames = paths.map((move) => ({ move, to: join(parentOf(move), `x${move.split('/').at(-1)}`) }));
  const removals = paths.map((remove) => ({ remove }));
  return fc.tuple(writes(wrong), writes(right), shuffled([...renames, ...removals])).map((stages) => stages.flat());
}

const LOOKING_AROUND = RULES.filter(({ references, examples }) => references && examples);
const SAMPLED = sampleOf(shuffled(LOOKING_AROUND)).slice(0, EXAMPLES);

// Every folder is a project, so that whatever a rule looks at lies outside its task's own.
it.each(SAMPLED.map(({ id, examples }) => [id, examples]))('follows the examples of %s', (_, examples) => {
  const paths = Object.keys({ ...examples.wrong.files, ...examples.right.files });
  const roots = [...new Set(paths.flatMap((path) => foldersUp(parentOf(path))))].filter(Boolean).sort();
  const changes = sampleOf(changesThrough(examples));
  return withWorkspace({}, async (root) => {
    const reportsByBasis = new Map();
    for (const change of changes) {
      apply(root, change);
      const { tasks } = await checkedPlan(root, { roots, hasRootProject: true }, JSON.stringify(change));
      const reports = await lintTasks(tasks, { session: { root, graph: {} }, fix: false });
      tasks.forEach(({ basis }, index) => {
        expect(reports[index], JSON.stringify(change)).toEqual(reportsByBasis.get(basis) ?? reports[index]);
        reportsByBasis.set(basis, reports[index]);
      });
    }
  });
});

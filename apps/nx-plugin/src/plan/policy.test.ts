import { expect, it } from 'vitest';
import { withTree, writeTree } from '@agentlint/api';
import { stageRun } from '../testing/staged-nx';
import { withInferredTags } from './current';
import { planOf } from './planner';

const layout = { roots: ['apps/cart', 'libs/ui'], hasRootProject: false };
const tree = (config, files) => ({
  files: {
    '.gitignore': '.nx\n.agentlint/reports\n',
    'nx.json': {},
    'agentlint.json': config,
    'apps/cart/project.json': { name: 'cart', tags: ['type:app'] },
    'libs/ui/project.json': { name: 'ui' },
    ...files,
  },
});
const README = { policy: [{ tags: ['type:app'], require: ['README.md'] }] };
const plan = (root) => planOf(root, { layout });
const findingsOf = (outcomes) =>
  Object.entries(outcomes).flatMap(([name, { report }]) =>
    report.findings.map(({ rule, file }) => `${name} ${rule} ${file}`),
  );

it('gives a project without a harness file its finding in one task', () =>
  withTree(tree(README), async (root) => {
    expect(findingsOf(await stageRun(root, { configure: ({ cart }) => (cart.tags = ['type:app']) }))).toEqual([
      'cart policy/missing-file apps/cart/project.json',
    ]);
  }));

it('gives no project a task without a policy', () =>
  withTree(tree({ locked: ['security'] }), async (root) => {
    expect((await plan(root)).tasks).toMatchObject([{ folder: '', subjects: [] }]);
  }));

it('has the task and its inputs ready for a tag that only the graph knows', () =>
  withTree(tree(README, { 'apps/cart/README.md': '' }), async (root) => {
    expect((await plan(root)).tasks[2].filesets.join()).toContain('README.md');
    const outcomes = await stageRun(root, { configure: ({ ui }) => (ui.tags = ['type:app']) });
    expect(findingsOf(outcomes)).toEqual(['ui policy/missing-file libs/ui/project.json']);
  }));

it("changes the root task's hash with a project that only the graph knows", () =>
  withTree(tree(README, { 'go/main.go': '' }), async (root) => {
    const inferred = await plan(root);
    const factsWith = async (tags) => {
      const graph = {
        cart: { root: 'apps/cart', tags: ['type:app'], targets: {} },
        go: { root: 'go', tags, targets: {} },
      };
      return (await withInferredTags(root, { layout }, inferred, graph)).tasks[0].facts;
    };
    expect(await factsWith([])).toBe(inferred.tasks[0].facts);
    expect(await factsWith(['type:app'])).not.toBe(inferred.tasks[0].facts);
  }));

it.each([
  ["'read .env'", true],
  ["'run ' + file.name", true],
  ["'read ' + file.name", false],
])('lets a cached task ask can(%s): %s', (call, passes) => {
  const rule = `exports.rules = [{ id: 'house/x', severity: 'info', kinds: ['agents-md'],
    references: { tools: Object.assign(() => [], { id: 'harness' }) }, check: ({ file, references }) => void references.tools[0].can(${call}) }];`;
  return withTree(
    tree({ plugins: ['./rule.cjs'] }, { 'rule.cjs': rule, 'libs/ui/AGENTS.md': '# A\n' }),
    async (root) => {
      const { ui } = await stageRun(root);
      expect([ui.success, ui.output.includes('hash does not stand for')]).toEqual([passes, !passes]);
    },
  );
});

const SERVER = { mcpServers: { a: { command: 'a' } } };
const RULE = "exports.rules = [{ id: 'house/x', severity: 'info', kinds: ['agents-md'], check() {} }];";
it.each([
  ['a required file', README, {}, { 'apps/cart/README.md': '' }, ['apps/cart']],
  ['source code', README, { 'apps/cart/a.ts': '' }, { 'apps/cart/a.ts': '1' }, []],
  [
    'a new folder without a manifest',
    { policy: [{ folders: ['apps/*'], require: ['a'] }] },
    {},
    { 'apps/go/main.go': '' },
    [''],
  ],
  [
    'a file that a nested .nxignore hides from a locked rule',
    { locked: ['security'] },
    { 'libs/ui/.nxignore': 'docs\n', 'libs/ui/docs/AGENTS.md': '# A\n' },
    { 'libs/ui/docs/AGENTS.md': '# B\n' },
    ['libs/ui'],
  ],
  [
    'a file of the model, under a custom rule that names it',
    { platforms: ['claude'], plugins: ['./rule.cjs'] },
    { 'rule.cjs': `// references.harness\n${RULE}`, 'libs/ui/AGENTS.md': '# A\n' },
    { 'libs/.mcp.json': SERVER },
    ['', 'libs/ui'],
  ],
  [
    'a file of the model, under one that does not',
    { platforms: ['claude'], plugins: ['./rule.cjs'] },
    { 'rule.cjs': RULE, 'libs/ui/AGENTS.md': '# A\n' },
    { 'libs/.mcp.json': SERVER },
    [''],
  ],
])('reruns only the tasks that %s concerns', (_, config, files, change, folders) =>
  withTree(tree(config, files), async (root) => {
    const before = (await plan(root)).tasks;
    writeTree(root, { files: change });
    const changed = (await plan(root)).tasks.filter(({ basis }, index) => basis !== before[index]?.basis);
    expect(changed.map(({ folder }) => folder)).toEqual(folders);
  }),
);

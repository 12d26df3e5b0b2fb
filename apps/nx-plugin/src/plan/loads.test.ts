import fs from 'node:fs';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { withTree, writeTree } from '@agentlint/api';
import { useBuiltProbe } from '../testing/probe';
import { project } from '../testing/samples';
import { stageRun } from '../testing/staged-nx';
import { planOf } from './planner';

const rules = (body = '') =>
  `[{ id: 'house/x', severity: 'warning', kinds: ['claude-agent'], description: 'x', check({ file }) { ${body} } }]`;
const treeWith = (module, source, files = {}) => ({
  files: {
    '.gitignore': '.nx\nnode_modules\nbuilt\n.agentlint/reports\n',
    ...project('libs/a', 'a'),
    ...project('libs/b', 'b'),
    'libs/a/agentlint.json': { plugins: [`../../tools/rules/${module}`] },
    [`tools/rules/${module}`]: source,
    ...files,
  },
});
const commonJs = (top, body) => ['index.cjs', `${top}\nexports.rules = ${rules(body)};`];
const esModule = (top) => ['index.mjs', `${top}\nexport const rules = ${rules()};`];
const UP = "require('path').join(__dirname, '..', 'words.json')";
const KIT = {
  'node_modules/kit/package.json': { name: 'kit', version: '1.0.0', dependencies: { words: '*' } },
  'node_modules/words/package.json': { name: 'words', version: '1.0.0' },
  'node_modules/words/index.js': 'exports.a = 1;',
};

beforeEach(useBuiltProbe);
afterEach(() => vi.unstubAllEnvs());

async function bases(root) {
  const layout = { roots: ['libs/a', 'libs/b'], hasRootProject: false };
  const { tasks } = await planOf(root, { layout });
  return tasks.slice(1).map((task) => task.basis);
}

it.each([
  ['a computed path', commonJs(`require(${UP});`), 'tools/words.json'],
  ['fs', commonJs(`const { readFileSync: read } = require('fs'); read(${UP});`), 'tools/words.json'],
  ['a file that git ignores', commonJs("require('../../bui' + 'lt/words.json');"), 'built/words.json'],
  ['an optional file', commonJs("try { require('../' + 'later.json'); } catch {}"), 'tools/later.json'],
  [
    'an optional file without its extension',
    commonJs("try { require('../' + 'later'); } catch {}"),
    'tools/later.json',
  ],
  [
    'a recursive listing',
    commonJs("require('fs').readdirSync(__dirname + '/../lists', { recursive: true });"),
    'tools/lists/deep/new.txt',
  ],
  ['the lockfile, where it uses a package', commonJs("require('kit/lazy');"), 'package-lock.json'],
  ['the patches of packages', commonJs("require('kit/lazy');"), 'patches/words.patch'],
  ['a listing', commonJs("require('fs').readdirSync(__dirname + '/../lists');"), 'tools/lists/new.txt'],
  [
    'createRequire',
    esModule(
      "import { createRequire } from 'node:module'; const load = createRequire(import.meta.url); load('../words.json');",
    ),
    'tools/words.json',
  ],
  [
    'what TypeScript imports',
    ['index.ts', `import '../shared.js';\nexport const rules: object[] = ${rules()};`],
    'tools/words.json',
  ],
  ['an import condition', esModule("import 'modern';"), 'node_modules/modern/index.js'],
  ["a package's dependency", commonJs("require('kit');"), 'node_modules/words/index.js'],
  ["the version of a package's lazy dependency", commonJs("require('kit/lazy');"), 'node_modules/words/package.json'],
])("a custom rule's task alone depends on %s", (_, [module, source], changed) => {
  const files = {
    ...KIT,
    'tools/shared.ts': "const name: string = 'words'; require(`./${name}.json`);",
    'node_modules/kit/index.js': "require('words');",
    'node_modules/kit/lazy.js': "exports.words = () => require('words');",
    'node_modules/modern/package.json': { name: 'modern', type: 'module', exports: { import: './index.js' } },
    'node_modules/modern/index.js': '',
    'tools/words.json': '[]',
    'built/words.json': '[]',
    'tools/lists/deep/old.txt': '',
  };
  return withTree(treeWith(module, source, files), async (root) => {
    fs.mkdirSync(join(root, '.nx/workspace-data'), { recursive: true });
    const before = await bases(root);
    expect(await bases(root)).toEqual(before);
    writeTree(root, { files: { [changed]: '{ }' } });
    const after = await bases(root);
    expect([after[0] === before[0], after[1] === before[1]]).toEqual([false, true]);
  });
});

it('depends on the run bit of a file that a rule looks at', () =>
  withTree(treeWith(...commonJs(`require('fs').statSync(${UP});`), { 'tools/words.json': '[]' }), async (root) => {
    const [before] = await bases(root);
    fs.chmodSync(join(root, 'tools/words.json'), 0o755);
    expect((await bases(root))[0]).not.toBe(before);
  }));

it('gives clones at different paths one hash', async () => {
  const tree = treeWith(...commonJs("require('kit');"), { ...KIT, 'node_modules/kit/index.js': "require('words');" });
  expect(await withTree(tree, bases)).toEqual(await withTree(tree, bases));
});

it.each([
  ['requires', `require(${UP});`],
  ['reads', `require('fs').readFileSync(${UP});`],
  ['looks for', `try { require('fs').statSync(${UP}); } catch {}`],
])('refuses to pass where a rule %s an unhashed file as it runs, unless nothing is cached', async (_, body) => {
  const tree = treeWith(...commonJs('', body), { 'tools/words.json': '[]' });
  const { a, b } = await withTree(tree, stageRun);
  expect([a.success, b.success]).toEqual([false, true]);
  expect(a.output).toContain("it used 'tools/words.json', which the task's hash does not stand for");
  const configure = (projects) => (projects.a.targets.agentlint.cache = false);
  expect((await withTree(tree, (root) => stageRun(root, { configure }))).a.success).toBe(true);
});

it('lets a rule use, as it runs, what is hashed', async () => {
  const body = `require('kit').words(); require('./near' + '.json'); require(${UP});`;
  const files = { ...KIT, 'node_modules/kit/index.js': "exports.words = () => require('words');" };
  const tree = treeWith(...commonJs(`require(${UP});`, body), {
    ...files,
    'tools/words.json': '[]',
    'tools/rules/near.json': '[]',
  });
  const { a } = await withTree(tree, stageRun);
  expect(a.success, a.output).toBe(true);
});

import { expect, it } from 'vitest';
import { testerFor } from '@agentlint/testing';
import rule from './version-outdated';

const tester = testerFor(rule);
const TREE = {
  'package.json': { engines: { node: '>=20' }, dependencies: { next: '^16.1.0', react: '19.0.0', vue: 'catalog:' } },
  '.nvmrc': 'v24.1.0\n',
  'pyproject.toml': '[project]\nrequires-python = ">=3.12,<4"\n',
  'go.mod': 'module shop\r\n\r\ngo 1.25.1\r\n',
};
const saying = (text, more = {}, file = 'AGENTS.md') => ({ files: { ...TREE, ...more, [file]: text } });

it.each([
  ['The site is built with Next.js 14.', 'Next.js 14'],
  ['This is a NextJS 15.2 app.', 'NextJS 15.2'],
  ['## Stack\n\n- **React** 18 with hooks', 'React** 18'],
  ['| Part | Version |\n|---|---|\n| React | 18.3 |', 'React | 18.3'],
  ['- Runtime: Node 18+', 'Node 18+'],
  ['Requires Python 3.9 or later.', 'Python 3.9 or later'],
  ['**Language:** Go 1.22', 'Go 1.22'],
])('marks %j', async (text, marked) => {
  expect(await tester.marked(saying(text))).toEqual([marked]);
  expect(await tester.marked(saying(text.replaceAll('\n', '\r\n')))).toEqual([marked]);
});

it.each([
  '- Next.js 16.0, React 20, Node 20, Python 3, Vue 2, Svelte 3',
  '- React 18+',
  'We migrated from Next.js 14.',
  '- Use React 18 transitions',
  '- Next.js 14\n- Next.js 16',
  '## Upgrading\n\n- Next.js 14',
  '```sh\nnvm use node 18\n```',
  'A bug is known in React 18.',
])('accepts %j', async (text) => {
  expect(await tester.messages(saying(text))).toEqual([]);
});

it('names the manifest and its version', async () => {
  expect(await tester.messages(saying('- Python 3.11'))).toEqual([
    'this says Python 3.11, but pyproject.toml has 3.12, so an agent will write for the old version',
  ]);
});

it('holds the top to every package, and a package to its own manifest', async () => {
  const packages = {
    'apps/old/package.json': { dependencies: { react: '^18.2.0' } },
    'apps/new/package.json': { dependencies: { react: '^19.0.0', vite: '^7.0.0' } },
  };
  expect(await tester.marked(saying('- React 18\n- Vite 5', packages))).toEqual(['Vite 5']);
  expect(await tester.marked(saying('- React 18', packages, 'apps/new/AGENTS.md'))).toEqual(['React 18']);
  expect(await tester.marked(saying('- React 18', packages, 'apps/old/AGENTS.md'))).toEqual([]);
});

it('accepts a version that a library still supports, and a shipped file', async () => {
  const library = { devDependencies: { react: '^19' }, peerDependencies: { react: '^19 || ^18' } };
  expect(await tester.marked(saying('- React 18', { 'package.json': library }))).toEqual([]);
  expect(await tester.marked(saying('- React 18', { 'agentlint.json': { shipped: ['AGENTS.md'] } }))).toEqual([]);
});

it('takes 0.0.0 for a blank', async () => {
  expect(await tester.marked(saying('The app uses React 0.0.0.'))).toEqual([]);
});

it('accepts an older interface that the new package still offers', async () => {
  const saying = (text) => ({ files: { 'package.json': { dependencies: { zod: '^4.1.0' } }, 'AGENTS.md': text } });
  expect(await tester.marked(saying('- Validation: Zod 3\n'))).toEqual(['Zod 3']);
  expect(await tester.marked(saying('- Validation: Zod 3\n\nImport it from `zod/v3`.\n'))).toEqual([]);
});

it('names the manifest beside the file, where a package says the same', async () => {
  const manifest = { dependencies: { react: '^19.0.0' } };
  const files = { 'AGENTS.md': '# Shop\n\n- React 18\n', 'package.json': manifest, 'demo/package.json': manifest };
  expect(await tester.messages({ files })).toEqual([expect.stringContaining('but package.json has 19')]);
});

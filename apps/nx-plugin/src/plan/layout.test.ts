import { expect, it } from 'vitest';
import { withTree } from '@agentlint/api';
import { layoutOf } from './layout';

const PACKAGES = ['packages/a', 'packages/a/fixture', 'packages/b', 'packages/.hidden', 'tools'];
const MANIFESTS = ['package.json', ...PACKAGES.map((folder) => `${folder}/package.json`)];
const layout = (files, manifests = MANIFESTS) => withTree({ files }, (root) => layoutOf(root, manifests));

it.each([
  ['no workspaces', { 'package.json': {} }, []],
  ["npm's list", { 'package.json': { workspaces: ['./packages/*/', 'tools'] } }, ['packages/a', 'packages/b', 'tools']],
  [
    "Yarn's object",
    { 'package.json': { workspaces: { packages: ['packages/**', '!packages/b'] } } },
    PACKAGES.slice(0, 2),
  ],
  ["pnpm's file", { 'pnpm-workspace.yaml': "packages:\n  - 'packages/.hidden' # private\n" }, ['packages/.hidden']],
  ["Lerna's default", { 'lerna.json': {} }, ['packages/a', 'packages/b']],
  ['only exclusions', { 'package.json': { workspaces: ['!packages/**'] } }, ['tools']],
  ['a damaged file', { 'package.json': '<<<<<<< ours\n', 'pnpm-workspace.yaml': 'packages: 3' }, []],
])('takes a package.json for a project as Nx does, given %s', async (_, files, roots) => {
  expect((await layout(files)).roots).toEqual(roots);
});

it('has a project at the root only where Nx has one', async () => {
  expect((await layout({ 'package.json': { workspaces: ['packages/*'] } })).hasRootProject).toBe(false);
  expect((await layout({ 'package.json': { nx: {} } })).hasRootProject).toBe(true);
  expect(await layout({}, ['project.json', 'a/project.json'])).toEqual({ roots: ['a'], hasRootProject: true });
});

import { expect, it } from 'vitest';
import { testerFor } from '@agentlint/testing';
import rule from './nx-task-missing';

const tester = testerFor(rule);
const TREE = {
  'nx.json': { plugins: ['agentlint/plugin'], targetDefaults: { e2e: {}, build: { configurations: { ci: {} } } } },
  'apps/shop/project.json': { targets: { build: { configurations: { production: {} } } } },
  'libs/cart/package.json': { name: '@shop/cart', scripts: { 'test:unit': '' } },
};
const running = (command, more = {}) => ({ files: { ...TREE, 'AGENTS.md': `Run \`${command}\`.`, ...more } });
const WITH_PLUGIN = { 'nx.json': { plugins: ['@nx/vite/plugin'] } };

it.each([
  ['nx run shpo:build', 'shpo', 'shop'],
  ['pnpm nx biuld shop', 'biuld', 'build'],
  ['npx nx run shop:build:prodution', 'prodution', 'production'],
  ['nx run @shop/cart:test:units', 'test:units', 'test:unit'],
  ['nx affected --targets=build,builds -p other', 'builds', 'build'],
  ['nx run-many -t build builds', 'builds', 'build'],
])('marks %j and names the nearest', async (command, marked, nearest) => {
  expect(await tester.marked(running(command))).toEqual([marked]);
  expect(await tester.findings(running(command))).toMatchObject([{ help: `Did you mean '${nearest}'?` }]);
});

it('takes no target from targetDefaults', async () => {
  expect(await tester.messages(running('nx e2e shop'))).toEqual([
    "project 'shop' has no target 'e2e', so Nx cannot run it",
  ]);
});

it.each([
  ['nx run shop:build:ci && nx test:unit cart && nx run shop:agentlint', {}],
  ['nx show project other && nx g lib other && nx test <project> && nx test my-lib', {}],
  ['nx serve shop', WITH_PLUGIN],
  ['cd demo && nx serve demo', { 'demo/nx.json': {} }],
])('accepts %j', async (command, more) => {
  expect(await tester.messages(running(command, more))).toEqual([]);
});

it('is silent outside an Nx workspace', async () => {
  expect(await tester.messages({ files: { 'AGENTS.md': '`nx serve shop`' } })).toEqual([]);
});

it('trusts the project graph over the files', async () => {
  const graph = { shop: { root: 'apps/shop', tags: [], targets: { serve: [] } } };
  expect(await tester.marked(running('nx serve shop && nx build shop', WITH_PLUGIN), { graph })).toEqual(['build']);
});

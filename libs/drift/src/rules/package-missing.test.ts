import { expect, it } from 'vitest';
import { testerFor } from '@agentlint/testing';
import rule from './package-missing';

const tester = testerFor(rule);
const running = (command) => ({
  files: { 'package.json': {}, 'apps/site/package.json': { name: '@shop/web' }, 'AGENTS.md': `Run \`${command}\`.` },
});

it.each([
  ['pnpm --filter @shop/api build', '@shop/api'],
  ['pnpm -F ./apps/api test', './apps/api'],
  ['npm run build --workspace=api', 'api'],
  ['yarn workspace api build', 'api'],
])('marks %j', async (command, marked) => {
  expect(await tester.marked(running(command))).toEqual([marked]);
});

it('names the nearest package', async () => {
  expect(await tester.findings(running('pnpm -F @shop/wbe dev'))).toMatchObject([
    { help: "Did you mean '@shop/web'?" },
  ]);
});

it.each(['web', '@shop/web', './apps/site', 'api...', '"./apps/*"', 'my-app', '@org/app'])(
  'accepts %s',
  async (filter) => {
    expect(await tester.messages(running(`pnpm --filter ${filter} dev`))).toEqual([]);
  },
);

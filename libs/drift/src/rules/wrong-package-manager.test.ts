import { expect, it } from 'vitest';
import { testerFor } from '@agentlint/testing';
import rule from './wrong-package-manager';

const tester = testerFor(rule);
const saying = (text, more = {}) => ({
  files: { 'package.json': { name: 'shop' }, 'pnpm-lock.yaml': '', 'AGENTS.md': text, ...more },
});

it.each([
  ['Run `npm ci`.', 'npm'],
  ['Start with `npm ci`.', 'npm'],
  ['Before the build runs, run `npm ci`.', 'npm'],
  ['- Dependencies: `npm ci`', 'npm'],
  ['Install the dependencies with `npm ci`.', 'npm'],
  ['We use pnpm. Run `yarn add zod`.', 'yarn'],
  ['```sh\nnpm install\npnpm run build\n```', 'npm'],
])('marks %j', async (text, marked) => {
  expect(await tester.marked(saying(text))).toEqual([marked]);
});

it.each([
  ['Run `pnpm install`, `npm run build`, `npx tsc` and `npm install -g tsx`.', {}],
  ['Where others run `npm install`, use pnpm.', {}],
  ['The app fetches its helper through `npm install` on first start.', {}],
  ['The installer runs `npm ci` in the new project.', {}],
  ['Users run `npm install shop@latest`.', {}],
  ['```sh\nnpm install\n# or\nyarn install\n```', {}],
  ['Run `npm install`.', { 'yarn.lock': '' }],
  ['Run `npm install`.', { 'package.json': { packageManager: 'npm@10.0.0' } }],
  ['Run `cd site && npm ci`. In `site`, run `npm ci`.', { 'site/package-lock.json': {} }],
  ['', { '.cursor/rules/zod.mdc': 'Run `npm install zod`.' }],
])('accepts %j', async (text, more) => {
  expect(await tester.messages(saying(text, more))).toEqual([]);
});

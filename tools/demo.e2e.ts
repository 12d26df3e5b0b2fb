import { spawnSync } from 'node:child_process';
import { expect, it } from 'vitest';

// `npm start` would first build again, under the other tests' feet.
const start = (...args) =>
  spawnSync('node_modules/.bin/tsx', ['tools/demo.ts', ...args], {
    encoding: 'utf8',
    env: { ...process.env, INIT_CWD: process.cwd() },
  });

it('shows findings through real Nx, then a run from the cache, and a review', () => {
  const { status, stdout, stderr } = start();
  expect(status, stdout + stderr).toBe(0);
  expect(stdout).toContain('[hooks/script-not-executable]');
  expect(stdout).toContain('[drift/nx-task-missing]');
  expect(stdout).toMatch(/so every lint task comes from the cache[^#]*(?:\[local cache\][^#]*){4}/);
  expect(stdout).toContain("widened: no longer denies 'git push *'");
});

it('lints the folder that it is given', () => {
  const { status, stdout } = start('fixtures/demo/apps/api', '--format', 'json');
  expect([status, JSON.parse(stdout).summary.errors]).toEqual([1, 2]);
});

import { spawnSync } from 'node:child_process';
import { expect, it, onTestFinished, vi } from 'vitest';

it('restrains the compiler only in a process of its own, and only where cores are few', async () => {
  vi.resetModules();
  const { claimProcess, compilerFlagsFor } = await import('./compiler');
  expect(compilerFlagsFor(2, 2)).toEqual([]);
  claimProcess();
  expect(compilerFlagsFor(2, 2).slice(0, 4)).toEqual([
    '--no-opt',
    '--no-parallel-scavenge',
    '--no-regexp-peephole-optimization',
    '--expose-gc',
  ]);
  expect(compilerFlagsFor(2, 4)).toEqual([]);
});

it('sets only flags that this Node knows', async () => {
  vi.resetModules();
  const { claimProcess, compilerFlagsFor } = await import('./compiler');
  claimProcess();
  const script = `for (const flag of ${JSON.stringify(compilerFlagsFor(2, 2))}) v8.setFlagsFromString(flag)`;
  expect(spawnSync(process.execPath, ['-e', script], { encoding: 'utf8' })).toMatchObject({ status: 0, stderr: '' });
});

it.each([
  ['20.9.0', 6],
  ['22.0.0', 4],
])("gives Node %s its own V8's flags", async (node, count) => {
  onTestFinished(() => void vi.unstubAllGlobals());
  vi.stubGlobal('process', Object.create(process, { versions: { value: { node } } }));
  vi.resetModules();
  const { claimProcess, compilerFlagsFor } = await import('./compiler');
  claimProcess();
  expect(compilerFlagsFor(2, 2)).toHaveLength(count);
});

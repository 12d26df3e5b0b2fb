import { spawnSync } from 'node:child_process';
import { expect, it, onTestFinished, vi } from 'vitest';

const ON_EVERY_NODE = ['--no-opt', '--no-parallel-scavenge', '--no-regexp-peephole-optimization', '--expose-gc'];
const ON_NODE_20 = [
  '--interrupt-budget-factor-for-feedback-allocation=1',
  '--interrupt-budget-for-feedback-allocation=300',
];

it.each([
  ['20.9.0', [...ON_EVERY_NODE, ...ON_NODE_20]],
  ['22.0.0', ON_EVERY_NODE],
])(
  'restrains the compiler of Node %s only in a process of its own, and only where cores are few',
  async (node, flags) => {
    onTestFinished(() => void vi.unstubAllGlobals());
    vi.stubGlobal('process', Object.create(process, { versions: { value: { node } } }));
    vi.resetModules();
    const { claimProcess, compilerFlagsFor } = await import('./compiler');
    expect(compilerFlagsFor(2, 2)).toEqual([]);
    claimProcess();
    expect(compilerFlagsFor(2, 2)).toEqual(flags);
    expect(compilerFlagsFor(2, 4)).toEqual([]);
  },
);

it('sets only flags that this Node knows', async () => {
  vi.resetModules();
  const { claimProcess, compilerFlagsFor } = await import('./compiler');
  claimProcess();
  const script = `for (const flag of ${JSON.stringify(compilerFlagsFor(2, 2))}) v8.setFlagsFromString(flag)`;
  expect(spawnSync(process.execPath, ['-e', script], { encoding: 'utf8' })).toMatchObject({ status: 0, stderr: '' });
});

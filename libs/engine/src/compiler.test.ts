import { expect, it, vi } from 'vitest';

it('restrains the compiler only in a process of its own, and only where cores are few', async () => {
  vi.resetModules();
  const { claimProcess, compilerFlagsFor } = await import('./compiler');
  expect(compilerFlagsFor(2, 2)).toEqual([]);
  claimProcess();
  expect(compilerFlagsFor(2, 2)).toEqual([
    '--no-opt',
    '--no-parallel-scavenge',
    '--no-regexp-peephole-optimization',
    '--expose-gc',
  ]);
  expect(compilerFlagsFor(2, 4)).toEqual([]);
});

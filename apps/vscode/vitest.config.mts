import { defineConfig } from 'vitest/config';
import root from '../../vitest.config.mts';

export default defineConfig({
  resolve: root.resolve,
  test: {
    include: ['apps/vscode/test/*.spec.ts'],
    testTimeout: 600_000,
    hookTimeout: 600_000,
    expect: { poll: { timeout: 60_000, interval: 250 } },
  },
});

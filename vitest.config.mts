import { resolve } from 'node:path';
import { defineConfig } from 'vitest/config';
import base from './tsconfig.base.json' with { type: 'json' };

const alias = Object.entries(base.compilerOptions.paths).map(([name, [target = '']]) => ({
  find: new RegExp(`^${name.replace('*', '(.+)')}$`),
  replacement: resolve(import.meta.dirname, target.replace('*', '$1')),
}));

export default defineConfig({
  resolve: { alias },
  test: {
    projects: [
      {
        extends: true,
        // Sharing modules between test files saves loading every rule a few hundred times.
        test: { name: 'unit', include: ['{apps,libs,tools}/**/*.test.ts'], isolate: false, testTimeout: 60_000 },
      },
      {
        extends: true,
        test: {
          name: 'e2e',
          include: ['{apps,libs,tools}/**/*.e2e.ts'],
          globalSetup: ['tools/testing/pack.ts', 'tools/testing/install-with-nx.ts'],
          testTimeout: 900_000,
          hookTimeout: 900_000,
        },
      },
    ],
  },
});

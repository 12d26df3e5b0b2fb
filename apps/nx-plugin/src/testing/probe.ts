import { createRequire } from 'node:module';
import { resolve } from 'node:path';
import { withTypeScript } from '@agentlint/engine';
import { buildSync, stop } from 'esbuild';
import { vi } from 'vitest';
import { dependencies } from '../../../../package.json';

let built: string | undefined;

/** The probe's process needs JavaScript. Preloaded, this build ends it before Node looks for the one in dist. */
export function useBuiltProbe(): void {
  if (!built) {
    const outfile = resolve(`node_modules/.cache/agentlint-tests/probe-${process.env.VITEST_POOL_ID}.js`);
    const entryPoints = ['apps/nx-plugin/src/load-probe.ts'];
    // As in the package, the TypeScript compiler is part of it, and so is not among what a rule loads.
    const libraries = { external: Object.keys(dependencies), mainFields: ['module', 'main'] };
    buildSync({ entryPoints, outfile, bundle: true, platform: 'node', ...libraries, logLevel: 'error' });
    void stop();
    built = outfile;
    // Nor may this process first load the compiler while it watches what a rule loads.
    withTypeScript(() => createRequire(outfile)(resolve('libs/syntax/src/range.ts')));
  }
  vi.stubEnv('NODE_OPTIONS', `--require ${JSON.stringify(built)}`);
}

import { resolve } from 'node:path';
import { buildSync, stop } from 'esbuild';
import { vi } from 'vitest';

let built: string | undefined;

/** The probe's process needs JavaScript. Preloaded, this build ends it before Node looks for the one in dist. */
export function useBuiltProbe(): void {
  if (!built) {
    const outfile = resolve(`node_modules/.cache/agentlint-tests/probe-${process.env.VITEST_POOL_ID}.js`);
    const entryPoints = ['apps/nx-plugin/src/load-probe.ts'];
    buildSync({ entryPoints, outfile, bundle: true, platform: 'node', packages: 'external', logLevel: 'error' });
    void stop();
    built = outfile;
  }
  vi.stubEnv('NODE_OPTIONS', `--require ${JSON.stringify(built)}`);
}

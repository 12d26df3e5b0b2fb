import type { Plugin } from 'esbuild';

/**
 * commander loads child_process, and with it the network stack, for a feature that we do not use. This hands it a
 * stand-in that loads the module when a member is first read.
 */
export const childProcessOnDemand: Plugin = {
  name: 'child-process-on-demand',
  setup(bundler): void {
    bundler.onResolve({ filter: /^node:child_process$/ }, ({ path, importer }) =>
      /node_modules[\\/]commander[\\/]/.test(importer) ? { path, namespace: 'on-demand' } : undefined,
    );
    bundler.onLoad({ filter: /./, namespace: 'on-demand' }, ({ path }) => ({
      contents: `module.exports = new Proxy({}, { get: (_, name) => require('${path}')[name] });`,
    }));
  },
};

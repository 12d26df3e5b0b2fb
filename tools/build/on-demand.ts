import { dirname } from 'node:path';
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

/**
 * markdown-it unpacks a table of every HTML entity as it loads, which few links need. Its ES module build takes the
 * table from a package, which can wait for the first use.
 */
export const entitiesOnDemand: Plugin = {
  name: 'entities-on-demand',
  setup(bundler): void {
    const resolveDir = process.cwd();
    bundler.onLoad({ filter: /markdown-it\.cjs\.js$/ }, () => ({
      contents: "import MarkdownIt from 'markdown-it'; module.exports = MarkdownIt;",
      resolveDir,
    }));
    bundler.onResolve({ filter: /^entities$/, namespace: 'file' }, ({ path }) => ({ path, namespace: 'on-demand' }));
    bundler.onLoad({ filter: /./, namespace: 'on-demand' }, () => ({
      contents: "export const decodeHTMLStrict = (text) => require('entities/decode').decodeHTMLStrict(text);",
      resolveDir: dirname(require.resolve('markdown-it')),
    }));
  },
};

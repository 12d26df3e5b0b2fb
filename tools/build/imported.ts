import fs from 'node:fs';
import type { Plugin } from 'esbuild';
import manifest from '../../package.json';

/**
 * A dependency that our source loads with `import()` may be an ES module, which `require` cannot load before Node
 * 20.19. It is loaded through a small file that holds a real `import()`, and that `await` unwraps as it would a promise.
 */
export const importedDependencies: Plugin = {
  name: 'imported-dependencies',
  setup(bundler): void {
    const { outdir } = bundler.initialOptions;
    bundler.onResolve({ filter: /^[^./]/ }, ({ path, kind }) => {
      const isDependency = Object.keys(manifest.dependencies).some((name) => `${path}/`.startsWith(`${name}/`));
      if (kind !== 'dynamic-import' || !isDependency) return undefined;
      const file = `vendor/import-${path.replace(/\W+/g, '-')}.js`;
      fs.mkdirSync(`${outdir}/vendor`, { recursive: true });
      fs.writeFileSync(`${outdir}/${file}`, `exports.then = (done, fail) => import('${path}').then(done, fail);\n`);
      return { path: `./${file}`, external: true };
    });
  },
};

import { isBuiltin } from 'node:module';
import { dirname, join, resolve } from 'node:path';
import { build, type BuildOptions, type Plugin } from 'esbuild';
import manifest from '../../package.json';
import { importedDependencies } from './imported';
import { librarySources } from './library-sources';
import { childProcessOnDemand, entitiesOnDemand } from './on-demand';
import { standaloneValidator } from './validator';

/** Installed beside the package, not bundled. */
const EXTERNAL = Object.keys(manifest.dependencies);

/** piscina starts each thread from the `worker.js` beside it. */
const PISCINA_WORKER = { 'vendor/worker': join(dirname(require.resolve('piscina')), 'worker.js') };
/** A native module that it loads only to lower a thread's priority, which we never ask for. */
const PISCINA_PRIORITIES = '@napi-rs/nice';

const COMMON = {
  bundle: true,
  platform: 'node',
  format: 'cjs',
  target: 'node20',
  outdir: 'dist',
  external: EXTERNAL,
  // Some CommonJS builds require their own files in a way that no bundler can follow.
  mainFields: ['module', 'main'],
  metafile: true,
  logLevel: 'warning',
} satisfies BuildOptions;

/**
 * Bundles the entries into dist/. A library that our source loads with `require`, as it does inside `lazy`, gets a
 * file of its own, which a run that does not need it never reads. Returns every input file.
 */
export async function bundle(
  entries: Readonly<Record<string, string>>,
  shared: Readonly<Record<string, string>>,
): Promise<string[]> {
  const libraries: Record<string, string> = {};
  const own = await build({
    ...COMMON,
    entryPoints: { ...entries },
    // Every run reads this text twice, to compare it with the saved bytecode's. Names stay, for stack traces.
    minifyWhitespace: true,
    minifySyntax: true,
    lineLimit: 160,
    // `import()` becomes `require`, which spares every run the start of the ES module loader.
    // A pattern with `\p{…}` stays a literal, which is not built anew each time that it is met.
    supported: { 'dynamic-import': false, 'regexp-unicode-property-escapes': true },
    plugins: [
      sharedEntries(shared),
      lazyLibraries(libraries),
      importedDependencies,
      standaloneValidator,
      librarySources('libs/api/src/index.ts'),
      childProcessOnDemand,
      oneFileSystem,
    ],
  });
  const vendor = await build({
    ...COMMON,
    entryPoints: { ...libraries, ...PISCINA_WORKER },
    external: [...EXTERNAL, PISCINA_PRIORITIES],
    minify: true,
    plugins: [entitiesOnDemand],
  });
  return [own, vendor].flatMap(({ metafile }) => Object.keys(metafile.inputs));
}

function sharedEntries(shared: Readonly<Record<string, string>>): Plugin {
  return {
    name: 'shared-entries',
    setup(bundler): void {
      bundler.onResolve({ filter: /^@agentlint\// }, ({ path }) =>
        shared[path] === undefined ? undefined : { path: `./${shared[path]}.js`, external: true },
      );
    },
  };
}

/** For each file's `import fs`, esbuild would copy the module's hundred members at the start of every run. */
const oneFileSystem: Plugin = {
  name: 'one-file-system',
  setup(bundler): void {
    bundler.onResolve({ filter: /^node:fs$/, namespace: 'file' }, ({ path, kind, importer }) =>
      kind === 'import-statement' && importer.endsWith('.ts') ? { path, namespace: 'once' } : undefined,
    );
    bundler.onLoad({ filter: /./, namespace: 'once' }, ({ path }) => ({
      contents: `export * from '${path}'; export default require('${path}');`,
    }));
  },
};

function lazyLibraries(libraries: Record<string, string>): Plugin {
  return {
    name: 'lazy-libraries',
    setup(bundler): void {
      bundler.onResolve({ filter: /^[^./]/ }, ({ path, kind, importer }) => {
        const isExternal = isBuiltin(path) || EXTERNAL.some((name) => path === name || path.startsWith(`${name}/`));
        if (kind !== 'require-call' || isExternal || !importer.endsWith('.ts') || path.startsWith('ajv/'))
          return undefined;
        const name = `vendor/${path.replace(/\W+/g, '-')}`;
        libraries[name] = require.resolve(path, { paths: [resolve('.')] });
        return { path: `./${name}.js`, external: true };
      });
    },
  };
}

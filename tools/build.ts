import fs from 'node:fs';
import { basename, relative } from 'node:path';
import { WASM_FILES } from '../libs/syntax/src/python/wasm-files';
import { publicTypes } from './build-types';
import { bundle } from './build/bundle';
import { addCodeCache } from './build/code-cache';
import { writeLicences } from './build/licences';

const ENTRIES = {
  api: 'libs/api/src/index.ts',
  index: 'libs/api/src/library.ts',
  worker: 'libs/api/src/lint/worker.ts',
  'watch-worker': 'libs/api/src/watch/worker.ts',
  'code-cache': 'libs/api/src/code-cache.ts',
  cli: 'apps/cli/src/main.ts',
  'first-file-generators': 'apps/nx-plugin/src/first-file-generators.ts',
  plugin: 'apps/nx-plugin/src/plugin.ts',
  executor: 'apps/nx-plugin/src/executor.ts',
  'batch-executor': 'apps/nx-plugin/src/batch-executor.ts',
  'load-probe': 'apps/nx-plugin/src/load-probe.ts',
  'init-generator': 'apps/nx-plugin/src/init-generator.ts',
  'sync-generator': 'apps/nx-plugin/src/sync-generator.ts',
  'language-server': 'apps/language-server/src/serve.ts',
  'language-linter': 'apps/language-server/src/linter/main.ts',
  'nx-command': 'apps/nx-plugin/src/for-command.ts',
};

/** Aliases that other entries load from the built file, so that the package holds each once. */
const SHARED = {
  '@agentlint/api': 'api',
  '@agentlint/nx-command': 'nx-command',
  '@agentlint/language-server': 'language-server',
};

const ASSETS = [
  'apps/nx-plugin/src/executor.schema.json',
  'apps/nx-plugin/src/sync-generator.schema.json',
  'apps/nx-plugin/src/init-generator.schema.json',
];

async function build(): Promise<void> {
  fs.rmSync('dist', { recursive: true, force: true });
  const bundled = await bundle(ENTRIES, SHARED);
  const wasm = Object.values(WASM_FILES);
  for (const { source, built } of wasm) fs.copyFileSync(require.resolve(source), `dist/${built}`);
  const wasmInputs = wasm.map(({ source }) => relative('.', require.resolve(source)).replaceAll('\\', '/'));
  // The package that carries this grammar leaves out its notice.
  const grammarNotice = fs.readFileSync('tools/build/tree-sitter-python-licence.txt', 'utf8');
  writeLicences([...bundled, ...wasmInputs], 'dist', [grammarNotice]);
  for (const asset of ASSETS) fs.copyFileSync(asset, `dist/${basename(asset)}`);
  fs.cpSync('apps/nx-plugin/src/first-file-schemas', 'dist/first-file-schemas', { recursive: true });
  await addCodeCache();
  fs.chmodSync('dist/cli.js', 0o755);
  // They take longer than all the rest, and only the packed package needs them.
  if (process.argv.includes('--types')) fs.writeFileSync('dist/index.d.ts', await publicTypes());
}

build().catch((error: unknown) => {
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = 1;
});

// Packs the extension, with the built command as its language server, into a .vsix in the repository's root.
import { execFileSync, execSync } from 'node:child_process';
import fs from 'node:fs';
import { resolve } from 'node:path';
import { buildSync } from 'esbuild';
import schema from '../agentlint.schema.json';
import manifest from '../apps/vscode/package.json';
import { version } from '../package.json';
import { writeLicences } from './build/licences';

const APP = 'apps/vscode';
const STAGE = `${APP}/dist`;
const VSCE = resolve(APP, 'node_modules/@vscode/vsce/vsce');

const run = (args: string[], cwd = '.'): void => void execFileSync(process.execPath, args, { cwd, stdio: 'inherit' });
const writeJson = (name: string, value: object): void =>
  fs.writeFileSync(`${STAGE}/${name}`, JSON.stringify(value, null, 2));

// These stay out of the root's dependencies, all of which an install from a git URL would fetch.
if (!fs.existsSync(VSCE)) execSync('npm ci --include=dev --no-audit --no-fund', { cwd: APP, stdio: 'inherit' });
run([require.resolve('typescript/bin/tsc'), '-p', APP]);

fs.rmSync(STAGE, { recursive: true, force: true });
const { metafile } = buildSync({
  entryPoints: [`${APP}/src/extension.ts`],
  outdir: STAGE,
  bundle: true,
  minify: true,
  platform: 'node',
  target: 'node20',
  external: ['vscode'],
  metafile: true,
});
writeLicences(Object.keys(metafile.inputs), STAGE);
fs.cpSync('dist', `${STAGE}/server`, { recursive: true, filter: (path) => !path.endsWith('.d.ts') });
fs.copyFileSync('LICENSE', `${STAGE}/LICENSE`);
fs.copyFileSync(`${APP}/README.md`, `${STAGE}/README.md`);
writeJson('agentlint.schema.json', { ...schema, allowTrailingCommas: true });
writeJson('package.json', { ...manifest, version, devDependencies: undefined, files: ['**'] });

const vsix = resolve(`agentlint-${version}.vsix`);
run([VSCE, 'package', '--no-dependencies', '--allow-missing-repository', '--out', vsix], STAGE);

import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import { delimiter, join } from 'node:path';
import { CACHE } from './cache';
import { DRIVERS } from './drivers';
import type { ToolName } from './observation';
import { nodePrefix } from './runtime';

export function npm(...args: string[]): string {
  const PATH = [join(nodePrefix(), 'bin'), process.env.PATH].join(delimiter);
  return execFileSync('npm', args, { cwd: CACHE, env: { ...process.env, PATH }, encoding: 'utf8', stdio: 'pipe' });
}

export function latestVersion(tool: ToolName): string {
  fs.mkdirSync(CACHE, { recursive: true });
  return npm('view', DRIVERS[tool].npmPackage, 'version').trim();
}

/** Installs the version unless it is there, and gives its folder. */
export function install(tool: ToolName, version: string): string {
  if (!/^\d+\.\d+\.\d+(-[\w.]+)?$/.test(version)) throw new Error(`'${version}' is not an exact version.`);
  const folder = join(CACHE, `${tool}-${version}`);
  if (fs.existsSync(join(folder, 'installed'))) return folder;
  console.error(`Installing ${tool} ${version} in ${folder}`);
  fs.mkdirSync(CACHE, { recursive: true });
  // Moved into place whole, so that two runs at once cannot spoil each other's copy.
  const staging = fs.mkdtempSync(`${folder}.partial-`);
  try {
    npm('install', '--no-audit', '--no-fund', '--prefix', staging, `${DRIVERS[tool].npmPackage}@${version}`);
    fs.writeFileSync(join(staging, 'installed'), '');
    if (!fs.existsSync(join(folder, 'installed'))) fs.renameSync(staging, folder);
  } finally {
    fs.rmSync(staging, { recursive: true, force: true });
  }
  return folder;
}

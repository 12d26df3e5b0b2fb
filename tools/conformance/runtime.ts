import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import { dirname, join } from 'node:path';
import { CACHE } from './cache';

const NODE_MAJOR = 24;

/** The conda-forge environment, where one was needed. */
export const RUNTIME = join(CACHE, 'runtime');

/** The folder that holds `bin/node`, for a Node that the tools run on. */
export function nodePrefix(): string {
  if (fs.existsSync(join(RUNTIME, 'bin/node'))) return RUNTIME;
  if (Number.parseInt(process.versions.node) === NODE_MAJOR) return dirname(dirname(process.execPath));
  const from = ['--override-channels', '--channel', 'conda-forge'];
  const args = ['create', '--yes', '--quiet', '--prefix', RUNTIME, ...from, `nodejs=${NODE_MAJOR}`, 'bubblewrap'];
  if (spawnSync('micromamba', args, { stdio: 'inherit' }).status !== 0) {
    throw new Error(`The tools need Node ${NODE_MAJOR}. Run this with it, or install micromamba, which fetches it.`);
  }
  return RUNTIME;
}

// A thread takes as long to load the engine as the command does. Where one is likely to be wanted, the two load at once.
import { join } from 'node:path';
import type { Worker } from 'node:worker_threads';
import { holdsManyProjects, mayLintCurrentFolder } from './large-run';

function start(): Worker | undefined {
  if (!mayLintCurrentFolder(process.argv.slice(2)) || !holdsManyProjects('.')) return undefined;
  if ((require('node:os') as typeof import('node:os')).availableParallelism() < 2) return undefined;
  const { Worker } = require('node:worker_threads') as typeof import('node:worker_threads');
  // Until it has work, its failure costs nothing.
  const worker = new Worker(join(__dirname, 'worker.js')).on('error', () => {});
  worker.unref();
  return worker;
}

export const standby = start();

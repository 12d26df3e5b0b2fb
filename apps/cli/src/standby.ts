// A thread takes as long to load the engine as the command does. Where one is likely to be wanted, the two load at once.
import { join } from 'node:path';
import type { Piscina } from 'piscina';
import { holdsManyProjects, mayLintCurrentFolder } from './large-run';

function start(): Piscina | undefined {
  if (!mayLintCurrentFolder(process.argv.slice(2)) || !holdsManyProjects('.')) return undefined;
  if ((require('node:os') as typeof import('node:os')).availableParallelism() < 2) return undefined;
  const { Piscina } = require('piscina') as typeof import('piscina');
  const pool = new Piscina({
    filename: join(__dirname, 'worker.js'),
    minThreads: 1,
    maxThreads: 1,
    recordTiming: false,
  });
  // Until it has work, its failure costs nothing.
  return pool.on('error', () => {});
}

export const standby = start();

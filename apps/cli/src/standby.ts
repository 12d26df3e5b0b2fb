import { join } from 'node:path';
import { startStandby } from '@agentlint/thread';
import { holdsManyProjects, mayLintCurrentFolder } from './large-run';

const isWanted = mayLintCurrentFolder(process.argv.slice(2)) && holdsManyProjects('.');

export const standby = isWanted ? startStandby(join(__dirname, 'worker.js')) : undefined;

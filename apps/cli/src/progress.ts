import { counted } from '@agentlint/api';
import type { Io } from './io';

const QUIET_START_MS = 500;
const REDRAW_MS = 100;
const CLEAR_LINE = '\r\u001b[K';

type OnProgress = (done: number, total: number) => void;

/** Runs the work, and counts its files on standard error if that is a terminal and the work takes a while. */
export async function withProgress<T>(io: Io, work: (onProgress?: OnProgress) => Promise<T>): Promise<T> {
  if (!io.stderr.isTTY || io.env.TERM === 'dumb') return work();
  let nextDraw = Date.now() + QUIET_START_MS;
  let drawn = false;
  try {
    return await work((done, total) => {
      if (Date.now() < nextDraw) return;
      nextDraw = Date.now() + REDRAW_MS;
      drawn = true;
      io.stderr.write(`${CLEAR_LINE}Checking ${counted(total, 'file')}: ${Math.floor((100 * done) / total)}%`);
    });
  } finally {
    if (drawn) io.stderr.write(CLEAR_LINE);
  }
}

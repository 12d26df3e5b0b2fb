import { counted } from '@agentlint/api';
import type { Io } from './io';

/** The engine reports ten times a second, and a run shorter than half a second needs no progress. */
const SILENT_REPORTS = 4;
const CLEAR_LINE = '\r\u001b[K';

type OnProgress = (done: number, total: number) => void;

export interface Progress {
  /** Undefined where standard error is no terminal. */
  readonly onProgress?: OnProgress;
  /** Takes the line away, ready for the next run. */
  clear(): void;
}

export function progressOn({ stderr, env }: Io): Progress {
  let reports = 0;
  const onProgress: OnProgress = (done, total) => {
    if (++reports <= SILENT_REPORTS) return;
    stderr.write(`${CLEAR_LINE}Checking ${counted(total, 'file')}: ${Math.floor((100 * done) / total)}%`);
  };
  return {
    onProgress: stderr.isTTY && env.TERM !== 'dumb' ? onProgress : undefined,
    clear() {
      if (reports > SILENT_REPORTS) stderr.write(CLEAR_LINE);
      reports = 0;
    },
  };
}

export async function withProgress<T>(io: Io, work: (onProgress?: OnProgress) => Promise<T>): Promise<T> {
  const progress = progressOn(io);
  try {
    return await work(progress.onProgress);
  } finally {
    progress.clear();
  }
}

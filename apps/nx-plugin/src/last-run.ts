import fs from 'node:fs';
import { dirname, join } from 'node:path';
import type { CommandLine } from './command-line';
import { REPORTS_FOLDER } from './plan/types';

/** It lies among the reports, so that it travels with them from one CI job to the next. */
const AFFECTED_MARK = `${REPORTS_FOLDER}/.affected`;

/** Tells `agentlint report` whether every task was due. */
export function noteRun(root: string, { isAffected }: CommandLine): void {
  const mark = join(root, AFFECTED_MARK);
  try {
    if (!isAffected) return fs.rmSync(mark, { force: true });
    fs.mkdirSync(dirname(mark), { recursive: true });
    fs.writeFileSync(mark, '');
  } catch {
    // The tasks say so when they cannot write there.
  }
}

export function lastRunWasAffected(root: string): boolean {
  return fs.existsSync(join(root, AFFECTED_MARK));
}

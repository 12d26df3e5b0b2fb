import type { GitFolders } from './folders';
import { runGit } from './run';

const BATCH = ['cat-file', '--batch', '--buffer'];

/** The content of each object by its id, but for those that a partial clone has not fetched. */
export function readObjects(folders: GitFolders, ids: readonly string[]): Map<string, Buffer> {
  return objectsIn(runGit(folders, BATCH, `${ids.join('\n')}\n`)?.stdout ?? Buffer.alloc(0));
}

/** The same, or undefined where git fails or its whole answer is longer than `mostBytes`. */
export function readSmallObjects(
  folders: GitFolders,
  ids: readonly string[],
  mostBytes: number,
): Map<string, Buffer> | undefined {
  const output = runGit(folders, BATCH, `${ids.join('\n')}\n`, mostBytes);
  return output && output.complaint === undefined ? objectsIn(output.stdout) : undefined;
}

function objectsIn(output: Buffer): Map<string, Buffer> {
  const objects = new Map<string, Buffer>();
  for (let start = 0, end; (end = output.indexOf('\n', start)) >= 0;) {
    const [id = '', , size] = output.toString('utf8', start, end).split(' ');
    start = end + 1;
    if (size === undefined) continue;
    objects.set(id, output.subarray(start, start + Number(size)));
    start += Number(size) + 1;
  }
  return objects;
}

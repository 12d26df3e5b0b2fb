import type { GitFolders } from './folders';
import { runGit } from './run';

/** The content of each object by its id, but for those that a partial clone has not fetched. */
export function readObjects(folders: GitFolders, ids: readonly string[]): Map<string, Buffer> {
  const objects = new Map<string, Buffer>();
  const output = runGit(folders, ['cat-file', '--batch', '--buffer'], `${ids.join('\n')}\n`)?.stdout ?? Buffer.alloc(0);
  for (let start = 0, end; (end = output.indexOf('\n', start)) >= 0;) {
    const [id = '', , size] = output.toString('utf8', start, end).split(' ');
    start = end + 1;
    if (size === undefined) continue;
    objects.set(id, output.subarray(start, start + Number(size)));
    start += Number(size) + 1;
  }
  return objects;
}

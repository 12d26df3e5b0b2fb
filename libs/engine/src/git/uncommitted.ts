import { gitFoldersOf } from './folders';
import { recordsOf, runGit } from './run';

/** Undefined where there is no git or no repository. */
export function uncommittedFiles(root: string, folder: string): string[] | undefined {
  const folders = gitFoldersOf(root);
  if (!folders) return undefined;
  const status = ['--literal-pathspecs', 'status', '--porcelain', '-z', '--no-renames', '-uall', '--', folder || '.'];
  const start = 'XY '.length + (folders.prefix ? folders.prefix.length + 1 : 0);
  return recordsOf(runGit(folders, status))
    ?.map((record) => record.slice(start))
    .sort();
}

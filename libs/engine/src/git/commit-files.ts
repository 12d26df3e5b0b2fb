import type { GitFolders } from './folders';
import { recordsOf, runGit } from './run';

export interface CommitFile {
  readonly mode: string;
  readonly id: string;
}

export const ABSENT_MODE = '000000';
const STAGED = ['diff-index', '--cached', '--raw', '-z', '--relative', '--no-renames', '--ignore-submodules=none'];

/**
 * A commit's files, as the index with its differences from that commit undone. That spares reading an object for each
 * folder, which is slow until git has packed them. Undefined during a conflict, and where git does not answer.
 */
export function filesByIndex(folders: GitFolders, commit: string): Map<string, CommitFile> | undefined {
  const staged = recordsOf(runGit(folders, [...STAGED, commit, '--']));
  const indexed = staged && recordsOf(runGit(folders, ['ls-files', '--stage', '-z']));
  if (!indexed) return undefined;
  const files = new Map<string, CommitFile>();
  for (const record of indexed) {
    const tab = record.indexOf('\t');
    files.set(record.slice(tab + 1), {
      mode: record.slice(0, 6),
      id: record.slice('100644 '.length, tab - ' 0'.length),
    });
  }
  for (let at = 0; at < staged.length; at += 2) {
    const [[mode = '', , id = '', , status], path = ''] = [(staged[at] ?? '').slice(1).split(' '), staged[at + 1]];
    if (status === 'U') return undefined;
    if (mode === ABSENT_MODE) files.delete(path);
    else files.set(path, { mode, id });
  }
  return files;
}

/** From the records of `ls-tree -r`. */
export function filesInTree(records: readonly string[]): Map<string, CommitFile> {
  return new Map(
    records.map((record) => {
      const tab = record.indexOf('\t');
      return [
        record.slice(tab + 1),
        { mode: record.slice(0, 6), id: record.slice(record.lastIndexOf(' ', tab) + 1, tab) },
      ];
    }),
  );
}

import { lazy } from '@agentlint/syntax';

const childProcess = lazy(() => require('node:child_process') as typeof import('node:child_process'));

/** NUL-separated records, or undefined where there is no git or no repository. */
function git(root: string, args: readonly string[]): string[] | undefined {
  // A repository's config may name a monitor program, and linting runs nothing that a repository names.
  const { status, stdout } = childProcess().spawnSync(
    'git',
    ['--no-optional-locks', '--literal-pathspecs', '-c', 'core.fsmonitor=false', ...args],
    { cwd: root, encoding: 'utf8', maxBuffer: 1 << 30 },
  );
  return status === 0 ? stdout.split('\0').filter(Boolean) : undefined;
}

export function executablesInGitIndex(root: string): ReadonlyMap<string, boolean> {
  const records = git(root, ['ls-files', '--stage', '-z']) ?? [];
  return new Map(records.map((record) => [record.slice(record.indexOf('\t') + 1), record.startsWith('100755')]));
}

export function uncommittedFiles(root: string, folder: string): string[] | undefined {
  const prefix = git(root, ['rev-parse', '--show-prefix'])?.join('').replace(/\n$/, '');
  const records = git(root, ['status', '--porcelain', '-z', '--no-renames', '-uall', '--', folder || '.']);
  if (prefix === undefined) return undefined;
  return records?.map((record) => record.slice('XY '.length + prefix.length)).sort();
}

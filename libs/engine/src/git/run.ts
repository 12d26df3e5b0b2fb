import type { SpawnSyncOptions } from 'node:child_process';
import { dirname, resolve, sep } from 'node:path';
import { lazy } from '@agentlint/syntax';
import type { GitFolders } from './folders';

const childProcess = lazy(() => require('node:child_process') as typeof import('node:child_process'));

/** Linting runs no program that a repository names, takes no lock that it can do without, and uses no network. */
const HARMLESS_OPTIONS = ['--no-optional-locks', '-c', 'core.fsmonitor=false', '-c', 'core.hooksPath=/dev/null'];
const HARMLESS_VARIABLES = { GIT_NO_LAZY_FETCH: '1', GIT_ALLOW_PROTOCOL: 'none', LC_ALL: 'C' };
/** A git hook is started with some of these, and they may speak of another repository or folder. */
const MISLEADING_VARIABLES = /^GIT_(?:DIR|WORK_TREE|COMMON_DIR|CONFIG|INDEX_FILE|\w+_PATHSPECS)$/;

const MOST_BYTES = 1 << 30;

export interface GitOutput {
  readonly stdout: Buffer;
  /** Git's own words, where it failed. */
  readonly complaint: string | undefined;
}

/** Runs in the workspace's root, and fails once it has written too much. Undefined where git is not installed. */
export function runGit(
  folders: GitFolders,
  args: readonly string[],
  input?: string,
  mostBytes = MOST_BYTES,
): GitOutput | undefined {
  const options = { ...optionsFor(folders), input, maxBuffer: mostBytes };
  const { status, stdout, stderr, error } = childProcess().spawnSync('git', argumentsFor(folders, args), options);
  const code = (error as NodeJS.ErrnoException | undefined)?.code;
  if (code === 'ENOENT') return undefined;
  if (!stdout || code === 'ENOBUFS') return { stdout: Buffer.alloc(0), complaint: error?.message };
  return { stdout, complaint: status === 0 ? undefined : complaintIn(stderr) };
}

/** The same for a slow command, while this thread goes on. It never rejects. */
export function startGit(folders: GitFolders, args: readonly string[]): Promise<GitOutput | undefined> {
  const options = { ...optionsFor(folders), encoding: 'buffer' } as const;
  return new Promise((settle) => {
    childProcess().execFile('git', argumentsFor(folders, args), options, (error, stdout, stderr) =>
      settle(error?.code === 'ENOENT' ? undefined : { stdout, complaint: error ? complaintIn(stderr) : undefined }),
    );
  });
}

function argumentsFor({ root }: GitFolders, args: readonly string[]): string[] {
  return ['-C', root, ...HARMLESS_OPTIONS, ...args];
}

function optionsFor(folders: GitFolders): Pick<SpawnSyncOptions, 'cwd' | 'env' | 'maxBuffer' | 'windowsHide'> {
  const inherited = Object.entries(process.env).filter(([name]) => !MISLEADING_VARIABLES.test(name));
  return {
    // Windows looks for a program in the current folder first.
    cwd: dirname(process.execPath),
    env: { ...Object.fromEntries(inherited), ...HARMLESS_VARIABLES, GIT_INDEX_FILE: indexFileOf(folders) },
    maxBuffer: MOST_BYTES,
    windowsHide: true,
  };
}

function complaintIn(stderr: Buffer): string {
  return /^(?:fatal|error): (.*)/m.exec(String(stderr))?.[1] ?? 'it failed';
}

/** The records of a command that was given `-z`. */
export function recordsOf(output: GitOutput | undefined): string[] | undefined {
  return output && output.complaint === undefined ? output.stdout.toString().split('\0').slice(0, -1) : undefined;
}

/** During `git commit -a`, a hook is handed the index of the commit in the making. */
export function indexFileOf({ top, own }: GitFolders): string {
  const handed = resolve(top, process.env.GIT_INDEX_FILE ?? '');
  return handed.startsWith(own + sep) ? handed : resolve(own, 'index');
}

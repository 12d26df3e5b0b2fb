import { causeOf, InputError, type Severity } from '@agentlint/engine';
import { maskSecrets } from '@agentlint/syntax';
import { lazy } from '@agentlint/syntax';

const childProcess = lazy(() => require('node:child_process') as typeof import('node:child_process'));

/** Keeps a command line within Windows' limit. */
const FILES_PER_CALL = 50;

/** Something to tell the user about a file, which formatting does not repair. */
export interface Remark {
  readonly file: string;
  readonly line?: number;
  readonly column?: number;
  readonly severity: Severity;
  readonly message: string;
}

interface Comment extends Omit<Remark, 'severity'> {
  readonly level: 'error' | 'warning' | 'info' | 'style';
  readonly code: number;
}

/** What ShellCheck says of the scripts, or undefined where it is not installed. It changes none of them. */
export function shellCheck(root: string, paths: readonly string[]): Remark[] | undefined {
  const remarks: Remark[] = [];
  for (let done = 0; done < paths.length; done += FILES_PER_CALL) {
    const args = ['--format=json1', '--', ...paths.slice(done, done + FILES_PER_CALL)];
    const { error, status, stdout, stderr } = childProcess().spawnSync('shellcheck', args, {
      cwd: root,
      encoding: 'utf8',
      maxBuffer: Infinity,
    });
    if ((error as NodeJS.ErrnoException | undefined)?.code === 'ENOENT') return undefined;
    // It exits 1 when it has something to say.
    if (error || (status !== 0 && status !== 1) || !stdout.startsWith('{')) {
      throw new InputError({
        message: `ShellCheck failed: ${error ? causeOf(error) : stderr.trim().split('\n', 1)[0] || 'it gave no report'}`,
      });
    }
    for (const { file, line, column, level, code, message } of (JSON.parse(stdout) as { comments: Comment[] })
      .comments) {
      remarks.push({
        file,
        line,
        column,
        severity: level === 'style' ? 'info' : level,
        message: `${maskSecrets(message)} [SC${code}]`,
      });
    }
  }
  return remarks;
}

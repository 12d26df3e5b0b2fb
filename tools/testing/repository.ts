import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import { join } from 'node:path';
import { vi } from 'vitest';
import { withTree, writeTree, type TestTree } from '@agentlint/api';

export interface TestRepository {
  readonly root: string;
  /** The user's home folder, which starts empty. */
  readonly home: string;
  git(...args: string[]): string;
  write(files: TestTree['files']): void;
  /** Commits every file that is not ignored. */
  commit(): void;
  /** A clone beside this one. */
  clone(...options: string[]): TestRepository;
}

/** A real git repository with these files and no commit, out of reach of the machine's own git config. */
export function withRepository<T>(tree: TestTree, use: (repository: TestRepository) => T | Promise<T>): Promise<T> {
  return withTree({}, async (folder) => {
    const home = join(folder, 'home');
    const variables = { HOME: home, XDG_CONFIG_HOME: '', GIT_CONFIG_NOSYSTEM: '1' };
    for (const [name, value] of Object.entries(variables)) vi.stubEnv(name, value);
    try {
      const repository = repositoryAt(join(folder, 'origin'), home);
      for (const made of [home, repository.root]) fs.mkdirSync(made);
      writeTree(repository.root, tree);
      repository.git('init', '-q');
      return await use(repository);
    } finally {
      vi.unstubAllEnvs();
    }
  });
}

function repositoryAt(root: string, home: string): TestRepository {
  const author = ['-c', 'user.name=test', '-c', 'user.email=test@example.com'];
  const git = (...args: string[]): string =>
    execFileSync('git', [...author, ...args], { cwd: root, encoding: 'utf8', stdio: 'pipe' });
  return {
    root,
    home,
    git,
    write: (files) => writeTree(root, { files }),
    commit() {
      git('add', '-A');
      git('commit', '-qm', 'state');
    },
    clone(...options) {
      const target = fs.mkdtempSync(`${root}-clone-`);
      git('clone', '-q', ...options, `file://${root}`, target);
      return repositoryAt(target, home);
    },
  };
}

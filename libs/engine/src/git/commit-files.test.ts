import { execFileSync, spawnSync } from 'node:child_process';
import fs from 'node:fs';
import { join } from 'node:path';
import { withTree, writeTree } from '@agentlint/testing';
import { expect, it } from 'vitest';
import { filesByIndex, filesInTree } from './commit-files';
import { gitFoldersOf } from './folders';
import { recordsOf, runGit } from './run';

const AS_TESTER = ['-c', 'user.name=test', '-c', 'user.email=test@example.com', '-c', 'commit.gpgsign=false'];
const FILES = { outside: '1', 'w/a b': '2', 'w/gone': '3', 'w/kept/é': '4', 'w/run': '5', 'w/later': '6' };

function inRepository(use) {
  return withTree({ files: FILES, symlinks: { 'w/link': 'run' } }, (top) => {
    const git = (...args) => execFileSync('git', [...AS_TESTER, ...args], { cwd: top, encoding: 'utf8' }).trim();
    git('init', '-qb', 'main');
    git('add', '-A');
    git('commit', '-qm', 'base');
    use({ top, git, base: git('rev-parse', 'HEAD'), folders: gitFoldersOf(join(top, 'w')) });
  });
}

it.each([
  ['nothing has changed', () => {}],
  [
    'files were committed, staged, moved and announced',
    ({ top, git }) => {
      writeTree(top, { files: { outside: 'x', 'w/a b': 'x', 'w/new': 'x' } });
      git('add', '-A');
      git('commit', '-qm', 'next');
      git('mv', 'w/gone', 'w/moved');
      git('update-index', '--chmod=+x', 'w/run');
      git('rm', '-q', '--cached', 'w/later');
      writeTree(top, { files: { 'w/soon': 'x' } });
      git('add', '-N', 'w/later', 'w/soon');
    },
  ],
  ['a file became a submodule', ({ git, base }) => git('update-index', '--cacheinfo', `160000,${base},w/run`)],
  ['there is no index', ({ top }) => fs.rmSync(join(top, '.git/index'))],
  ['the checkout is sparse', ({ git }) => git('sparse-checkout', 'set', '--sparse-index', 'w/other')],
])("gives the commit's own files where %s", (_, change) =>
  inRepository((repository) => {
    const { folders, base } = repository;
    change(repository);
    const inTree = filesInTree(recordsOf(runGit(folders, ['ls-tree', '-r', '-z', base])));
    expect([...inTree.keys()]).toEqual(['a b', 'gone', 'kept/é', 'later', 'link', 'run']);
    expect(filesByIndex(folders, base)).toEqual(inTree);
  }),
);

it('has no answer during a conflict', () =>
  inRepository(({ top, git, base, folders }) => {
    for (const branch of ['one', 'two']) {
      git('checkout', '-qb', branch, base);
      writeTree(top, { files: { 'w/run': branch } });
      git('commit', '-qam', branch);
    }
    expect(spawnSync('git', [...AS_TESTER, 'merge', 'one'], { cwd: top }).status).toBe(1);
    expect(filesByIndex(folders, base)).toBeUndefined();
  }));

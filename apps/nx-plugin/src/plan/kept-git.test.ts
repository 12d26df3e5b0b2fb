import fs from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { writeTree } from '@agentlint/api';
import { withRepository } from '@agentlint/testing/repository';
import { Kept } from './kept';
import { planOf } from './planner';

const PAGE = '# Harbor\n\nStore money as integer cents.\n';
const HOOKS = { hooks: { Stop: [{ hooks: [{ type: 'command', command: '"$CLAUDE_PROJECT_DIR"/guard.sh' }] }] } };
const FILES = {
  '.gitignore': '.nx\nout/\n',
  '.nx/workspace-data/graph': '',
  'a/.claude/settings.json': HOOKS,
  'a/guard.sh': '#!/bin/sh\r\nexit 0\r\n',
  'a/CLAUDE.md': `${PAGE}\n@../docs/style.md\n\n@../docs/mine.md\n`,
  'a/out/AGENTS.md': PAGE,
  'a/out/GEMINI.md': PAGE,
  'docs/style.md': PAGE,
};
const REQUEST = { layout: { roots: ['a'], hasRootProject: false } };

/** Whether the plan is made again after the change, and whether the project's task then stands for something else. */
const after = (change) =>
  withRepository({ files: FILES }, async (repository) => {
    const { root, git, write, commit } = repository;
    git('config', 'core.fileMode', 'false');
    git('add', '-f', 'a/out/AGENTS.md');
    commit();
    write({ 'a/new/AGENTS.md': PAGE, 'a/source.ts': '' });
    let plans = 0;
    const task = async () => {
      const kept = new Kept(root, { name: 'test', key: 'key' });
      const plan = kept.value ?? (plans++, await planOf(root, REQUEST, kept.renew()));
      return plan.tasks.find(({ folder }) => folder === 'a');
    };
    // What was written in the same tick of the disk's clock is distrusted once.
    for (let known; known !== plans; await task()) known = plans;
    const [before, plansBefore] = [await task(), plans];
    change(repository);
    const now = await task();
    return { replanned: plans > plansBefore, facts: now.facts !== before.facts, basis: now.basis !== before.basis };
  });

it.each([
  ['git status', ({ git }) => git('status')],
  ['git add of ordinary files', ({ git }) => git('add', 'a/source.ts', 'a/new')],
  ['a commit', ({ commit }) => commit()],
  ['a setting that does not matter', ({ git }) => git('config', 'branch.main.remote', 'origin')],
])('keeps the plan after %s', async (_, change) => {
  expect(await after(change)).toEqual({ replanned: false, facts: false, basis: false });
});

// Nx hashes no ignored file, so for such a task the basis goes into the hash.
it.each([
  ['git add -f', ({ git }) => git('add', '-f', 'a/out/GEMINI.md')],
  ['git rm --cached', ({ git }) => git('rm', '--cached', 'a/out/AGENTS.md')],
  ['an edit to a tracked, ignored file', ({ root }) => fs.appendFileSync(join(root, 'a/out/AGENTS.md'), 'More.\n')],
])('gives the task another basis after %s', async (_, change) => {
  expect(await after(change)).toMatchObject({ replanned: true, basis: true });
});

it.each([
  ['info/exclude hides a file', ({ write }) => write({ '.git/info/exclude': 'new/\n' })],
  ['info/exclude hides a missing import', ({ write }) => write({ '.git/info/exclude': 'mine.md\n' })],
  ['the global excludes appear', ({ home }) => writeTree(home, { files: { '.config/git/ignore': 'new/\n' } })],
  ['a sparse checkout', ({ git }) => git('sparse-checkout', 'set', 'a')],
  ['a mode changes in the index', ({ git }) => git('update-index', '--chmod=+x', 'a/guard.sh')],
  [
    'a script becomes LF in git',
    ({ git }) => (git('config', 'core.autocrlf', 'true'), git('add', '--renormalize', '.')),
  ],
])('gives the task other facts when %s', async (_, change) => {
  expect(await after(change)).toEqual({ replanned: true, facts: true, basis: true });
});

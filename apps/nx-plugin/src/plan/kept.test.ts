import fs from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { FileSystem, withTree } from '@agentlint/api';
import { dataFolderOf } from '../nx-data';
import { kept } from './kept';

const TREE = {
  files: { 'a/file.md': 'one', 'a/other.ts': '', '.nx/workspace-data/graph': '' },
  symlinks: { 'a/link': 'file.md' },
};

/** Waits until the disk's clock has moved past the tree's making, which would otherwise be distrusted. */
function settle(root) {
  const probe = join(root, '.nx/probe');
  const now = () => (fs.writeFileSync(probe, 'x'), fs.statSync(probe).ctimeMs);
  for (const start = now(); now() === start;);
}

/** Whether the answer is worked out again after the change. */
const recomputes = (change, { key = 'key', during } = {}) =>
  withTree(TREE, async (root) => {
    let runs = 0;
    const compute = async (observed) => {
      new FileSystem(root, {}, observed).list('a');
      for (const file of ['a/file.md', 'a/link', 'a/absent.md']) observed.files.add(file);
      during?.(join(root, 'a'));
      return ++runs;
    };
    settle(root);
    await kept(root, 'test', 'key', compute);
    change(join(root, 'a'), root);
    return (await kept(root, 'test', key, compute)) === 2;
  });

it.each([
  ['nothing', () => {}],
  ['an edit to a file that was not read', (a) => fs.writeFileSync(`${a}/other.ts`, 'x')],
  ['a temporary file that came and went', (a) => (fs.writeFileSync(`${a}/tmp`, ''), fs.rmSync(`${a}/tmp`))],
])('keeps its answer after %s', async (_, change) => {
  expect(await recomputes(change)).toBe(false);
});

it.each([
  [
    'an edit that keeps the size and the time',
    (a) => {
      const { atime, mtime } = fs.statSync(`${a}/file.md`);
      fs.writeFileSync(`${a}/file.md`, 'two');
      fs.utimesSync(`${a}/file.md`, atime, mtime);
    },
  ],
  ['a new executable bit', (a) => fs.chmodSync(`${a}/file.md`, 0o755)],
  ['a new file', (a) => fs.writeFileSync(`${a}/new.md`, '')],
  ['a file that became a folder', (a) => (fs.rmSync(`${a}/other.ts`), fs.mkdirSync(`${a}/other.ts`))],
  ['a link with a new target', (a) => (fs.rmSync(`${a}/link`), fs.symlinkSync('other.ts', `${a}/link`))],
  ['damage to the record', (_, root) => fs.writeFileSync(join(dataFolderOf(root), 'agentlint-test.json'), '{"key"')],
])('works it out again after %s', async (_, change) => {
  expect(await recomputes(change)).toBe(true);
});

it('works it out again under another key', async () => {
  expect(await recomputes(() => {}, { key: 'other' })).toBe(true);
});

it('distrusts what changed while the answer was worked out', async () => {
  expect(await recomputes(() => {}, { during: (a) => fs.writeFileSync(`${a}/file.md`, 'two') })).toBe(true);
  expect(await recomputes(() => {}, { during: (a) => fs.writeFileSync(`${a}/new.md`, '') })).toBe(true);
});

it('hands over the earlier answer after edits alone, and goes on watching all that it rested on', () =>
  withTree(TREE, async (root) => {
    const handed = [];
    const ask = () =>
      kept(root, 'test', 'key', async (observed, earlier) => {
        if (!earlier) {
          new FileSystem(root, {}, observed).list('a');
          for (const file of ['a/file.md', 'a/other.ts']) observed.files.add(file);
        }
        return handed.push(earlier);
      });
    for (const file of ['a/file.md', 'a/file.md', 'a/other.ts', 'a/new.md']) {
      fs.appendFileSync(join(root, file), 'x');
      settle(root);
      await ask();
    }
    expect(handed).toEqual([
      undefined,
      { value: 1, changed: ['a/file.md'] },
      { value: 2, changed: ['a/other.ts'] },
      undefined,
    ]);
  }));

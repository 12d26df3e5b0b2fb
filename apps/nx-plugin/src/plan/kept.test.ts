import fs from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { FileSystem, withTree } from '@agentlint/api';
import { dataFolderOf } from '../nx-data';
import { settle } from '../testing/kept-plans';
import { Kept } from './kept';

const TREE = {
  files: { 'a/file.md': 'one', 'a/other.ts': '', '.nx/workspace-data/graph': '' },
  symlinks: { 'a/link': 'file.md' },
};

function kept(root, key, compute) {
  const record = new Kept(root, { name: 'test', key });
  if (record.value) return record.value;
  const { observed, earlier, keep } = record.renew();
  const value = compute(observed, earlier);
  keep(value, `notes of ${value}`);
  return value;
}

/** Whether the answer is worked out again after the change. */
const recomputes = (change, { key = 'key', during } = {}) =>
  withTree(TREE, async (root) => {
    let runs = 0;
    const compute = (observed) => {
      new FileSystem(root, {}, observed).list('a');
      for (const file of ['a/file.md', 'a/link', 'a/absent.md']) observed.files.add(file);
      during?.(join(root, 'a'));
      return ++runs;
    };
    settle(root);
    kept(root, 'key', compute);
    change(join(root, 'a'), root);
    return kept(root, key, compute) === 2;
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
  ['damage to the record', (_, root) => fs.writeFileSync(join(dataFolderOf(root), 'agentlint-test.bin'), '{"key"')],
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

it('tells what changed since the earlier answer, and goes on watching all that it depends on', () =>
  withTree(TREE, (root) => {
    const handed = [];
    const ask = () =>
      kept(root, 'key', (observed, earlier) => {
        if (earlier?.changes.some(({ what }) => what !== 'content') ?? true)
          new FileSystem(root, {}, observed).list('a');
        if (!earlier) for (const file of ['a/file.md', 'a/other.ts']) observed.files.add(file);
        return handed.push(earlier);
      });
    const append = (file) => () => fs.appendFileSync(join(root, file), 'x');
    const changes = [
      () => {},
      append('a/file.md'),
      append('a/other.ts'),
      append('a/new.md'),
      () => fs.mkdirSync(join(root, 'a/inner')),
      () => fs.rmSync(join(root, 'a/link')),
    ];
    for (const change of changes) {
      change();
      settle(root);
      ask();
    }
    expect(handed.slice(0, 2)).toMatchObject([undefined, { value: 1, notes: 'notes of 1' }]);
    expect(handed.slice(1).map((one) => one.changes.map(({ what, path }) => `${what} ${path}`))).toEqual([
      ['content a/file.md'],
      ['content a/other.ts'],
      ['file a/new.md'],
      ['folder a/inner'],
      ['file a/link', 'folder a/link'],
    ]);
  }));

it('builds on nothing after a change to a file that goes by its absolute path', () =>
  withTree(TREE, (root) => {
    const ask = () => kept(root, 'key', ({ files }, earlier) => (files.add(join(root, 'a/link')), { earlier }));
    settle(root);
    ask();
    fs.appendFileSync(join(root, 'a/file.md'), 'x');
    expect(new Kept(root, { name: 'test', key: 'key' }).value).toBeUndefined();
    expect(ask().earlier).toBeUndefined();
  }));

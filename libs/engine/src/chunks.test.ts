import { expect, it } from 'vitest';
import { fileChunks, folderChunks } from './chunks';

const kinds = new Map([['note', { staysWithRoot: true }]]);
const files = (count, kind, root) =>
  Array.from({ length: count }, (_, index) => ({ path: `${root}/${index}`, roles: [{ kind, root }] }));

const sizesOf = (subjects) => fileChunks(subjects, kinds).map((chunk) => chunk.subjects.length);

it('cuts chunks of one size, but never through files that are judged as a whole', () => {
  expect(sizesOf(files(300, 'page', 'a'))).toEqual([128, 128, 44]);
  expect(sizesOf([...files(10, 'page', 'a'), ...files(500, 'note', 'b'), ...files(200, 'note', 'c')])).toEqual([
    510, 200,
  ]);
  expect(sizesOf([])).toEqual([]);
});

it('puts each folder in one chunk', () => {
  const folders = Array.from({ length: 35 }, (_, index) => `p${index}`);
  expect(folderChunks(folders).map((chunk) => chunk.folders.length)).toEqual([16, 16, 3]);
  expect(folderChunks(folders).flatMap((chunk) => chunk.folders)).toEqual(folders);
});

import { expect, it } from 'vitest';
import { fileChunks, folderChunks } from './chunks';

const kinds = new Map([['note', { staysWithRoot: true }]]);
const files = (count, kind, root) =>
  Array.from({ length: count }, (_, index) => ({ path: `${root}/${index}`, roles: [{ kind, root }] }));

const sizesOf = (subjects) => fileChunks(subjects, kinds).map((chunk) => chunk.subjects.length);

it('cuts chunks of one size, but never through files that are judged as a whole', () => {
  expect(sizesOf(files(300, 'page', 'a'))).toEqual([256, 44]);
  expect(sizesOf([...files(10, 'page', 'a'), ...files(500, 'note', 'b'), ...files(200, 'note', 'c')])).toEqual([
    510, 200,
  ]);
  expect(sizesOf([])).toEqual([]);
});

it('puts each folder in one chunk, and the last ones in small chunks', () => {
  const folders = Array.from({ length: 500 }, (_, index) => `p${index}`);
  const sizes = folderChunks(folders).map((chunk) => chunk.folders.length);
  expect([sizes[0], sizes.at(-2)]).toEqual([26, 4]);
  expect(folderChunks(folders).flatMap((chunk) => chunk.folders)).toEqual(folders);
});

import { expect, it } from 'vitest';
import { chunkStarts, mapByKind } from './chunks';

const kinds = new Map([['note', { staysWithRoot: true }]]);
const files = (count, kind, root) =>
  Array.from({ length: count }, (_, index) => ({ path: `${root}/${index}`, roles: [{ kind, root }] }));

it('cuts chunks of one size, but never through files that are judged as a whole', () => {
  expect(chunkStarts(files(300, 'page', 'a'), kinds)).toEqual([0, 128, 256]);
  expect(
    chunkStarts([...files(10, 'page', 'a'), ...files(500, 'note', 'b'), ...files(200, 'note', 'c')], kinds),
  ).toEqual([0, 510]);
  expect(chunkStarts([], kinds)).toEqual([]);
});

it('works kind by kind, and answers in the order asked', () => {
  const subjects = [...files(1, 'page', 'a'), ...files(1, 'note', 'b'), ...files(1, 'page', 'c')];
  const worked = [];
  expect(mapByKind(subjects, ({ path }) => worked.push(path) && path)).toEqual(['a/0', 'b/0', 'c/0']);
  expect(worked).toEqual(['a/0', 'c/0', 'b/0']);
});

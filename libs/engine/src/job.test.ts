import { expect, it } from 'vitest';
import { jobOf, progressOf, workOn } from './job';

const session = {
  searchHere: (folders) => ({ subjects: folders.flatMap((path) => [{ path }, { path }]), skipped: [], failures: [] }),
  checkHere: async (subjects) => subjects,
};
const chunkOf = (length) => ({ subjects: [], folders: Array.from({ length }, (_, index) => `p${index}`) });
const job = () => jobOf({}, [16, 16, 8].map(chunkOf));

it('estimates the total from the folders searched so far', async () => {
  const one = job();
  const progress = progressOf(one);
  const seen = [];
  await workOn(
    one,
    session,
    () => {},
    () => seen.push(progress()),
  );
  expect(seen).toEqual([
    { done: 0, total: 80, freeChunks: 2 },
    { done: 32, total: 80, freeChunks: 1 },
    { done: 64, total: 80, freeChunks: 0 },
  ]);
});

it('gives each chunk to one of those who work on the job', async () => {
  const one = job();
  const shares = [[], []];
  await Promise.all(shares.map((share) => workOn(one, session, ([number]) => share.push(number))));
  expect(shares).toEqual([[0, 2], [1]]);
});

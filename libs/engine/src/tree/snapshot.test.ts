import fc from 'fast-check';
import { expect, it } from 'vitest';
import { foldersUp } from '../paths';
import { Snapshot } from './snapshot';

const paths = fc.array(fc.constantFrom('a', 'b'), { minLength: 1, maxLength: 3 }).map((names) => names.join('/'));
const entries = fc.record({ type: fc.constantFrom('file', 'executable', 'link') });
const trees = fc.array(fc.tuple(paths, entries), { maxLength: 6 }).map((all) => {
  const isFolder = (path) => all.some(([other]) => other.startsWith(`${path}/`));
  return new Map(all.filter(([path]) => !isFolder(path)));
});

it('lists a changed tree as it would list it from nothing, and leaves the first as it was', () => {
  const property = fc.property(trees, trees, paths, (before, after, submodule) => {
    const all = [...new Set([...before.keys(), ...after.keys()])];
    const changed = all.filter((path) => before.get(path)?.type !== after.get(path)?.type);
    const first = new Snapshot('/w', before);
    const second = first.changedTo(after, [...changed, submodule]);
    const view = (snapshot) =>
      ['', ...all].flatMap(foldersUp).map((folder) => [snapshot.list(folder), snapshot.git.tracksFileIn(folder)]);
    expect(view(second)).toEqual(view(new Snapshot('/w', after)));
    expect(view(first)).toEqual(view(new Snapshot('/w', before)));
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});

it('lists a link that has taken the place of a folder whose files git still holds', () => {
  const before = new Map([['a/x', { type: 'file' }]]);
  const after = new Map([...before, ['a', { type: 'link' }]]);
  expect(new Snapshot('/w', before).changedTo(after, ['a', 'a/x']).list('')).toEqual(new Map([['a', 'link']]));
});

import { expect, it } from 'vitest';
import { globToRegExp } from '../globs';
import { FilesByName, namesRequiredBy } from './files-by-name';

const FILES = ['a.md', 'b/a.md', 'b/b/c.ts', 'src/b/a.md', 'src/[id]/a.md', 'src/c.ts', 'größe/c.ts'];

it.each([
  ['**/a.md', ['a.md']],
  ['**/b/*', ['b']],
  ['**/src/b{,/**}', ['src', 'b']],
  ['**/\\[id\\]/a.md{,/**}', ['a.md']],
  ['**/größe/*.ts', ['größe']],
  ['**/gone.md', ['gone.md']],
  ['**/{src/b/a.md,c.ts}', []],
  ['!**/a.md', []],
  ['**/*.ts', []],
])('loses no match of %s', (pattern, names) => {
  expect(namesRequiredBy(pattern)).toEqual(names);
  const index = new FilesByName();
  for (const file of FILES) index.add(file);
  const matches = (files) => files.filter((file) => globToRegExp(pattern).test(file));
  if (names.length > 0) expect(matches(index.candidates(names))).toEqual(matches(FILES));
});

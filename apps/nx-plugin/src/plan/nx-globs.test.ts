import fc from 'fast-check';
import { matchGlobPaths } from 'nx/src/native';
import { expect, it } from 'vitest';
import { globToRegExp } from '@agentlint/api';
import { groupedByFolder, widenedGlob } from './nx-globs';

const joined = (parts, most) => fc.array(fc.constantFrom(...parts), { minLength: 1, maxLength: most });
const NAMES = [
  'a',
  'b.ts',
  '.x',
  'é',
  '😀',
  '[id]',
  '(g)',
  '{a,b}',
  '{',
  '!a',
  'a|b',
  '#',
  '$',
  'a b',
  '\\',
  '*',
  '@',
  '+',
];
const anyPath = fc
  .array(joined(NAMES, 2), { minLength: 1, maxLength: 3 })
  .map((segments) => segments.map((parts) => parts.join('')).join('/'));

it('has Nx match every path in a group, whatever its characters', () => {
  const matchesAll = (paths) => matchGlobPaths(groupedByFolder(paths), paths).every(Boolean);
  fc.assert(fc.property(fc.array(anyPath, { minLength: 1, maxLength: 5 }), matchesAll), { seed: 1, numRuns: 300 });
});

it("has Nx match at least what the engine matches with a user's glob", () => {
  const parts = [
    'a',
    'b',
    '.ts',
    '/',
    '/',
    '*',
    '**',
    '?',
    '{a,b}',
    '{a,b/a}',
    '{a,{b,é}}',
    '{,a}',
    '[ab]',
    '[!a]',
    '[a-c]',
  ];
  const odd = ['@(a|b)', '!(a)', '+(a)', '\\[id\\]', '[id]', '(', '{', '}', ']', '!', 'é', ','];
  const names = ['a', 'b', 'é', 'a.ts', 'ab', '[id]', '(', '{', 'a,b'];
  const paths = [
    names,
    ...names
      .slice(0, 6)
      .flatMap((top) => ['', 'a/', 'b/'].map((middle) => names.map((name) => `${top}/${middle}${name}`))),
  ].flat();
  let matched = 0;
  const isWideEnough = (pieces) => {
    const pattern = pieces.join('');
    // picomatch lets `a/**` match a file named `a`, where the engine asks what lies in a folder.
    const regExp = globToRegExp(pattern.replace(/\/\*\*$/, '/**/*'));
    const wanted = paths.filter((path) => regExp.test(path));
    matched += wanted.length;
    expect(matchGlobPaths([widenedGlob(pattern)], wanted)).not.toContain(false);
  };
  fc.assert(fc.property(joined([...parts, ...odd], 5), isWideEnough), { seed: 1, numRuns: 2000 });
  expect(matched).toBeGreaterThan(1000);
});

it.each([
  ['src/**/*.{ts,tsx}', 'src/**/*.{ts,tsx}'],
  ['[rR][eE]adme.md', '[rR][eE]adme.md'],
  ['app/\\[id\\]/*.ts', 'app/?id?/*.ts'],
  ['src/!(gen)/*.ts', 'src/*/*.ts'],
  ['{src,lib}/**/*.{ts,js}', '*/**/*.{ts,js}'],
  ['src/{a/b,c}/*.ts', 'src/**/*'],
])('widens %s no further than %s', (pattern, widened) => {
  expect(widenedGlob(pattern)).toBe(widened);
});

it('keeps each group of paths small enough to compile', () => {
  const paths = Array.from({ length: 5000 }, (_, index) => `notes/${index}.md`);
  expect(matchGlobPaths(groupedByFolder(paths), ['notes/4999.md', 'notes/5000.md'])).toEqual([true, false]);
});

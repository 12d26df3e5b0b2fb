import fc from 'fast-check';
import ignore from 'ignore';
import { expect, test } from 'vitest';
import { IgnorePatterns } from './ignore-patterns';

const NAMES = ['a', 'b', 'ab', 'a.js', 'b.js', '.js', 'a.b.js', 'a b', '#a', '!a'];
const WILD = ['*', '**', '*.js', '*.b.js', 'a*', 'a**', '**b', '?', '[ab]', '[a/b]', '\\a', 'a ', '\uFEFFa', ''];
const joined = (parts: readonly string[]) =>
  fc.array(fc.constantFrom(...parts), { minLength: 1, maxLength: 3 }).map((names) => names.join('/'));
const line = fc.tuple(
  fc.constantFrom('', '', '!', '/', '!/', '#'),
  joined([...NAMES, ...WILD]),
  fc.constantFrom('', '/'),
);
const path = fc.tuple(joined(NAMES), fc.constantFrom('', '/')).map((parts) => parts.join(''));

test('answers as the library does with every pattern', () => {
  const property = fc.property(fc.array(line, { maxLength: 8 }), fc.array(path, { minLength: 20 }), (lines, paths) => {
    const text = lines.map((parts) => parts.join('')).join('\r\n');
    const whole = ignore({ ignorecase: false, allowRelativePaths: true }).add(text);
    const patterns = IgnorePatterns.parse(text);
    for (const one of paths) {
      const { ignored, unignored } = whole.test(one);
      expect(patterns.test(one)).toMatchObject({ ignored, unignored });
    }
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});

test('a later line decides, whichever name it is found by', () => {
  const patterns = IgnorePatterns.parse('*.js\n!src/keep.js\nsrc/*\n!*.md\n');
  expect(['lib/a.js', 'src/keep.js', 'src/a.md', 'lib/a.ts'].map((one) => patterns.test(one).ignored)).toEqual([
    true,
    true,
    false,
    false,
  ]);
});

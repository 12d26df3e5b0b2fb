import fc from 'fast-check';
import { expect, it } from 'vitest';
import { MAX_FILE_BYTES } from './limits';
import { runFinder } from './runs';

it('finds what a plain pattern does', () => {
  const find = runFinder('ab', 4);
  const property = fc.property(
    fc.string({ unit: fc.constantFrom(...'ab\n'), maxLength: 30 }),
    fc.nat(9),
    (text, from) => {
      const found = text.slice(from).search(/[ab]{4}/);
      expect(find(text, from)).toBe(found < 0 ? text.length : from + found);
    },
  );
  fc.assert(property, { seed: 1, numRuns: 500 });
});

it('reaches the end of the largest file', () => {
  const text = 'aaaaaaaaaaaaaaaaaaa  '.repeat(MAX_FILE_BYTES / 21);
  expect(runFinder('a', 20)(text + 'a'.repeat(20), 0)).toBe(text.length);
});

import fc from 'fast-check';
import { expect, it } from 'vitest';
import { MAX_FILE_BYTES } from './limits';
import { digitFinder, runFinder } from './runs';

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

it('finds the digit that a plain pattern does', () => {
  const find = digitFinder('ab?', 'i');
  const property = fc.property(
    fc.string({ unit: fc.constantFrom(...'aAb12\n', 'long words '), maxLength: 30 }),
    fc.nat(9),
    (text, from) => {
      const plain = Object.assign(/(?<=ab?)\d/gi, { lastIndex: from });
      expect(find(text, from)).toBe(plain.exec(text)?.index ?? text.length);
    },
  );
  fc.assert(property, { seed: 1, numRuns: 500 });
});

it.each(['1', '1 ', ' ', '…'])('finds a digit at the end of the largest file of %j', (unit) => {
  const text = unit.repeat(MAX_FILE_BYTES / unit.length);
  expect(digitFinder('a')(`${text}a1`, 0)).toBe(text.length + 1);
});

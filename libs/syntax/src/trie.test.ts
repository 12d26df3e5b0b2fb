import fc from 'fast-check';
import { distance } from 'fastest-levenshtein';
import { expect, it } from 'vitest';
import { namesNear } from './spelling';
import { Trie } from './trie';

const word = (maxLength) => fc.string({ unit: fc.constantFrom('a', 'b', 'c'), minLength: 1, maxLength });
const words = fc.array(word(6), { maxLength: 40 });

it('finds the words within a distance', () => {
  const property = fc.property(words, word(6), fc.nat(2), (all, one, edits) => {
    const near = all.flatMap((other, place) => (distance(one, other) <= edits ? [place] : []));
    expect(new Trie(all).within(edits, one)).toEqual(near);
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});

it('finds a word in a text', () => {
  const property = fc.property(fc.array(word(6), { maxLength: 3 }), word(12), (all, text) => {
    expect(new Trie(all).occursIn(text)).toBe(all.some((one) => text.includes(one)));
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});

it('narrows a long list that comes again, whatever their letter case and separators', () => {
  const names = [...Array.from({ length: 300 }, (_, at) => `package-${at}`), 'Web_Shop', 'web-shops'];
  expect(namesNear('webshop', names, 0)).toContain('Web_Shop');
  expect(namesNear('webshop', names, 0)).toEqual(['Web_Shop']);
  expect(namesNear('web-sohp', names, 2)).toEqual(['Web_Shop']);
});
